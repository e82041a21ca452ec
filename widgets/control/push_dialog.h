#pragma once

#include <breakerboard/monitor/control/push.h>

#include <QDialog>

class QLabel;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace breakerboard {

class CellTable;

/// One change from its plan to its proof, instance by instance.
class PushDialog final : public QDialog {
    Q_OBJECT

public:
    /// The plan of a change that was `typed` leads back to its form.
    PushDialog(const QString& title, bool typed, QWidget* parent);

    void present(const control::Push& push);
    void showTrouble(const QString& trouble);

signals:
    void sendRequested(std::size_t instances);
    /// The token is empty unless one was typed.
    void retryRequested(const QString& token);
    void undoRequested();
    void backRequested();

private:
    void showRows(const control::Push& push);
    void showButtons(const control::Push& push);

    QLabel* progressText_;
    QProgressBar* progress_;
    QLabel* risks_;
    CellTable* table_;
    QLabel* messages_;
    QLabel* trouble_;
    QLineEdit* token_;
    QPushButton* back_ = nullptr;
    QPushButton* undo_;
    QPushButton* retry_;
    QPushButton* close_;
    QPushButton* one_;
    QPushButton* all_;
};

} // namespace breakerboard

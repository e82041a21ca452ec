#pragma once

#include <breakerboard/monitor/sources/source_spec.h>

#include <QWidget>

class QButtonGroup;
class QFormLayout;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace breakerboard {

/// The fields of a source. It never shows a stored credential, and drops those when the origin changes.
class SourceForm final : public QWidget {
    Q_OBJECT

public:
    explicit SourceForm(SourceSpec original);

    /// What is typed. Throws SpecError.
    SourceSpec spec();

signals:
    void edited();

private:
    QLineEdit* addLine(const QString& label, const QString& text, const QString& hint, bool pickFile = false);
    void absorbAddress();
    void showRows();
    QStringList typedHeaders() const;

    SourceSpec spec_;
    QFormLayout* form_;
    QButtonGroup* authentication_;
    QPushButton* more_;
    int firstOptionalRow_ = 0;
    QLineEdit *address_, *application_, *user_, *password_, *token_;
    QPlainTextEdit* headers_;
    QLineEdit *proxy_, *caFile_, *certificateFile_, *keyFile_, *passphrase_, *delay_;
};

} // namespace breakerboard

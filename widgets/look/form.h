#pragma once

#include <QStringList>

#include <functional>

class QButtonGroup;
class QColor;
class QDialog;
class QFormLayout;
class QLabel;
class QLayout;
class QPushButton;
class QTabBar;
class QTabWidget;
class QWidget;

// The parts that every dialog with a form shares.
namespace breakerboard {

QFormLayout* formIn(QWidget& fields);
QLabel* fieldLabel(const QString& text);

/// Buttons of which one is chosen. Their ids in `group` count from zero.
QLayout* choiceRow(QButtonGroup& group, const QStringList& names);

/// Tabs as wide as their words, with no frame.
QTabBar* plainTabs();
/// The same above pages, which Ctrl+Tab turns from anywhere in the dialog.
QTabWidget* plainPages(QDialog& dialog);

/// The form, then `result` once it is shown, then `test` if there is one, Cancel and `save`.
void layOutForm(QDialog& dialog, QWidget* form, QLabel* result, QPushButton* save, QPushButton* test = nullptr);

/// Shows the label as a tinted box.
void showResult(QLabel& result, const QString& text, const QColor& colour);

/// Asks first, and calls `remove` if the answer is yes.
void confirmRemoval(QWidget& parent, const QString& question, std::function<void()> remove);

} // namespace breakerboard

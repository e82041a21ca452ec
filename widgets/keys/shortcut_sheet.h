#pragma once

#include <QDialog>

namespace breakerboard {

struct Shortcut {
    QString place; ///< The part of the window that must have the focus, or empty for anywhere.
    QString does;
    QList<QKeySequence> keys;
};

/// Read from the window's actions and buttons. Those with the same words in the same place are one.
std::vector<Shortcut> shortcutsOf(const QWidget& window);

/// Lists every key of a window.
class ShortcutSheet final : public QDialog {
    Q_OBJECT

public:
    explicit ShortcutSheet(QWidget& window);
};

} // namespace breakerboard

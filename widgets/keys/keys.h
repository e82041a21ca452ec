#pragma once

#include <QAction>
#include <QWidget>

namespace breakerboard {

/// A key that works only while the focus is in `widget`. It is an action, so the shortcut sheet lists it.
template <class Act>
void addLocalKey(QWidget& widget, const QString& does, const QKeySequence& key, Act act) {
    widget.addAction(does, key, &widget, std::move(act))->setShortcutContext(Qt::WidgetWithChildrenShortcut);
}

} // namespace breakerboard

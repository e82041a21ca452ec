#pragma once

#include <QAbstractItemView>
#include <QLabel>
#include <QLineEdit>

#include <functional>

namespace breakerboard::test {

/// The last visible one that matches, which is in the dialog on top. Null if there is none.
template <class Widget>
Widget* visibleIn(const QWidget& window, const std::function<bool(const Widget&)>& matches) {
    Widget* found = nullptr;
    for (Widget* widget : window.findChildren<Widget*>())
        if (widget->isVisible() && matches(*widget))
            found = widget;
    return found;
}

inline bool hasLabelSaying(const QWidget& window, const QString& words) {
    return visibleIn<QLabel>(window, [&](const QLabel& label) { return label.text().contains(words); }) != nullptr;
}

/// What each widget, and each cell of a list or a table, has as its tooltip or as its text.
inline QStringList textsIn(const QWidget& window, Qt::ItemDataRole role) {
    QStringList texts;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        const char* shown = qobject_cast<const QLineEdit*>(widget) ? "displayText" : "text";
        texts << widget->property(role == Qt::ToolTipRole ? "toolTip" : shown).toString();
        const auto* view = qobject_cast<const QAbstractItemView*>(widget);
        for (int row = 0; view && view->model() && row < view->model()->rowCount(); ++row)
            for (int column = 0; column < view->model()->columnCount(); ++column)
                texts << view->model()->index(row, column).data(role).toString();
    }
    return texts;
}

} // namespace breakerboard::test

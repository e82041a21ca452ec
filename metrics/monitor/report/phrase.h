#pragma once

#include <QCoreApplication>

namespace breakerboard {

/// English for people, in the language of the window. Give it whole sentences, with %1 for what varies.
inline QString phrase(const char* english) {
    return QCoreApplication::translate("", english);
}

} // namespace breakerboard

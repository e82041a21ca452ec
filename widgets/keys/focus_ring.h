#pragma once

class QObject;

namespace breakerboard {

/// For as long as `owner` lives, outlines the list, table or chart that was reached by keyboard.
/// Buttons and fields show the focus through the theme.
void showFocusRings(QObject& owner);

} // namespace breakerboard

#pragma once

class QAbstractItemView;

namespace breakerboard {

/// Lets screen readers see the wall as a list of tiles. Qt does that only for its own kinds of view.
void makeWallsAccessible();
/// Has a screen reader read the wall's current tile.
void announceCurrentTile(QAbstractItemView& wall);

} // namespace breakerboard

#pragma once

#include <breakerboard/monitor/fleet/snapshot.h>

#include <QIcon>

class QPainter;

namespace breakerboard {

/// Each health has its own shape, so that none is told by colour alone: a diamond when broken, a triangle when
/// strained, a ring when stale and a dot when well.
void drawMark(QPainter& painter, QPointF centre, Health health, const QColor& colour);

/// A pill with a mark and a word, against the right of `box`. Returns its width.
int drawBadge(QPainter& painter, const QRect& box, Health health, const QColor& colour, const QString& word);

void drawCard(QPainter& painter, const QRect& box, const QColor& fill, const QColor& outline, qreal radius = 8);

enum class Symbol : std::uint8_t { Tiles, Table, Pause, Play, Contrast, Close, Chevron, Bell, MutedBell, Logo };

/// It takes the theme's colour whenever it is drawn.
QIcon iconOf(Symbol symbol);

} // namespace breakerboard

#include <breakerboard/monitor/report/wording.h>
#include <breakerboard/widgets/board/entry_words.h>
#include <breakerboard/widgets/details/entry_overview.h>
#include <breakerboard/widgets/look/shapes.h>
#include <breakerboard/widgets/look/text.h>
#include <breakerboard/widgets/table/cell_table.h>

#include <QPainter>
#include <QTimer>

namespace breakerboard {
namespace {

/// The state in a tinted box, with the notes under it. Returns the box's height.
int drawState(QPainter& painter, QPoint corner, int width, const Entry& entry, Instant now) {
    const Theme& theme = Theme::current();
    const QColor colour = theme.of(entry.health, entry.scope);
    QStringList notes;
    for (const wording::Note& note : wording::notes(entry.caveats))
        notes << note.full;
    const QString text = notes.join(' ');
    const int textHeight = text.isEmpty() ? 0 : paragraphHeight(Face::Small, width - 24, text) + 4;

    const QRect box(corner, QSize(width, 36 + textHeight));
    drawCard(painter, box, tinted(theme.panel, colour, 0.13), {}, 6);
    drawMark(painter, corner + QPointF(17, 18), entry.health, colour);
    QString state = stateWords(entry, now);
    state[0] = state[0].toUpper();
    drawLine(painter, QRect(corner.x() + 29, corner.y(), width - 40, 36), Face::Strong, colour, state);
    drawParagraph(painter, box.adjusted(12, 31, -12, 0), Face::Small, theme.text, text);
    return box.height();
}

template <class EntryType>
int drawFigures(QPainter& painter, QPoint corner, int width, const EntryType& entry) {
    constexpr int perLine = 6;
    constexpr int lineHeight = 42;
    int place = 0;
    for (const auto& column : columnsOf<typename EntryType::Sample>()) {
        const Cell cell = figureCell(column, *entry.figures, entry.scope);
        if (cell.mark)
            continue;
        if (column.tone == Tone::Success) // The six counts get a line to themselves.
            place += (perLine - place % perLine) % perLine;
        const QRect box(corner + QPoint(place % perLine * width / perLine, place / perLine * lineHeight),
                        QSize(width / perLine + 2, 17));
        drawLine(painter, box, Face::Strong, cell.colour, cell.text);
        drawLine(painter, box.translated(0, 16), Face::Tiny, Theme::current().dim, QString(column.title).toLower());
        ++place;
    }
    return (place + perLine - 1) / perLine * lineHeight;
}

} // namespace

void EntryOverview::setEntry(std::shared_ptr<const Entry> entry, Instant now) {
    entry_ = std::move(entry);
    now_ = now;
    setAccessibleName(entrySummary(*entry_));
    update();
}

// Its height depends on how the text wraps, which drawing it works out anyway.
void EntryOverview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    if (const int needed = draw(painter); needed != height())
        QTimer::singleShot(0, this, [this, needed] { setFixedHeight(needed); });
}

int EntryOverview::draw(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const EntryName& name = *entry_->name;
    constexpr qsizetype longestTitle = 200;
    constexpr int closeButton = 32;
    const QString key = wording::plain(name.key).left(longestTitle);
    drawParagraph(painter, QRect(0, 3, width() - closeButton, 0), Face::Name, theme.text, key);
    int top = 5 + paragraphHeight(Face::Name, width() - closeButton, key);

    QString where = whereItRuns(*entry_);
    if (!name.group.empty())
        where += " · group " + wording::plain(name.group);
    if (!name.pool.empty() && name.pool != name.group)
        where += " · pool " + wording::plain(name.pool);
    drawLine(painter, QRect(0, top, width(), 18), Face::Small, theme.dim, where);
    top += 28;
    top += drawState(painter, {0, top}, width(), *entry_, now_) + 14;
    return top + visitEntry(*entry_, [&](const auto& typed) {
               return drawFigures(painter, {0, top}, width(), typed);
           });
}

} // namespace breakerboard

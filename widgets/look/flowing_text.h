#pragma once

#include <QWidget>

#include <functional>

namespace breakerboard {

/// A widget that is painted by a function, and is as high as what that draws at its width.
class FlowingText final : public QWidget {
public:
    /// Draws from the top left, and returns the height that it took.
    using Draw = std::function<int(QPainter& painter, int width)>;

    /// `description` is for screen readers.
    void setDraw(Draw draw, const QString& description = {});

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitHeight();

    Draw draw_ = [](QPainter&, int) { return 0; };
};

} // namespace breakerboard

#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace breakerboard {

/// A line above the wall with one message and at most one action. It is hidden while it has nothing to say.
class Banner : public QFrame {
    Q_OBJECT

public:
    struct Message {
        QString text;
        bool warning = false;
        QString action = {};
        std::function<void()> act = {};

        QColor colour() const;
    };

    Banner();

    const Message& message() const { return message_; }
    void setMessage(Message message);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Message message_;
    QLabel* label_;
    QPushButton* button_;
};

} // namespace breakerboard

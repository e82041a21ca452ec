#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QFile>
#include <QTemporaryDir>
#include <QTimer>

#include <gmock/gmock.h>

#include <functional>

inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace breakerboard::test {

/// Runs the event loop until something has happened. The deadline only keeps a failing test from hanging.
inline bool eventually(const std::function<bool()>& happened) {
    const QDeadlineTimer deadline(15'000);
    QTimer wake;
    wake.start(2);
    while (!happened()) {
        if (deadline.hasExpired())
            return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    return true;
}

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

class Scratch : public QTemporaryDir {
public:
    /// Returns the file's path.
    QString write(const QString& name, std::string_view bytes) const {
        QFile file(filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes.data(), static_cast<qint64>(bytes.size()));
        return file.fileName();
    }
};

} // namespace breakerboard::test

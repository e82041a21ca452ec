#pragma once

#include "support/stream_server.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace breakerboard::test {

/// A server on loopback that keeps each whole POST, and answers it with `reply`: not at all, if that is empty.
class PostReceiver {
public:
    struct Post {
        std::string head;
        QJsonDocument body;
    };

    PostReceiver() {
        server_.listen(QHostAddress::LocalHost);
        port_ = server_.serverPort();
        QObject::connect(&server_, &QTcpServer::newConnection, [this] {
            QTcpSocket* socket = server_.nextPendingConnection();
            QObject::connect(socket, &QTcpSocket::readyRead, [this, socket] { read(*socket); });
        });
    }

    QString url(const QString& path = {}) const { return "http://127.0.0.1:" + QString::number(port_) + path; }
    void stop() { server_.close(); }

    std::string reply = httpReply(200);
    std::vector<Post> posts;

private:
    void read(QTcpSocket& socket) {
        static const QRegularExpression length(R"((?is)content-length: (\d+).*?\r\n\r\n)");
        const auto match = length.match(QString::fromLatin1(socket.peek(4096)));
        if (!match.hasMatch() || socket.bytesAvailable() < match.capturedEnd() + match.captured(1).toInt())
            return;
        posts.push_back(
            {socket.read(match.capturedEnd()).toStdString(), QJsonDocument::fromJson(socket.readAll())});
        socket.write(reply.data(), static_cast<qint64>(reply.size()));
    }

    QTcpServer server_;
    quint16 port_ = 0;
};

} // namespace breakerboard::test

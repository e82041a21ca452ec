// The least that any reader must do: receive streams on plain sockets, and parse each event. The arguments are
// ports.
#include <QCoreApplication>
#include <QTcpSocket>

#include <simdjson.h>

namespace {

void parseEvents(QByteArray& pending, simdjson::dom::parser& parser) {
    const std::string_view bytes(pending.constData(), static_cast<std::size_t>(pending.size()));
    std::size_t start = 0;
    for (std::size_t end = 0; (end = bytes.find('\n', start)) != std::string_view::npos; start = end + 1)
        if (const std::string_view line = bytes.substr(start, end - start); line.starts_with("data: "))
            if (parser.parse(line.data() + 6, line.size() - 6).error() != simdjson::SUCCESS)
                qFatal("an event did not parse");
    pending.remove(0, static_cast<qsizetype>(start));
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication application(argc, argv);
    simdjson::dom::parser parser;
    for (const QString& port : QCoreApplication::arguments().mid(1)) {
        auto* socket = new QTcpSocket(&application);
        QObject::connect(socket, &QTcpSocket::readyRead, [&parser, socket, pending = QByteArray()]() mutable {
            pending += socket->readAll();
            parseEvents(pending, parser);
        });
        socket->connectToHost(QHostAddress::LocalHost, port.toUShort());
        socket->write("GET /hystrix.stream HTTP/1.1\r\nHost: localhost\r\n\r\n");
    }
    return QCoreApplication::exec();
}

#include "service/service_fixture.h"

#include <httplib.h>

namespace breakerboard {
namespace {

/// Sends any bytes, and reads only when it is told to.
class RawClient {
public:
    RawClient(int port, std::string_view request) {
        sockaddr_in address{};
        address.sin_family = AF_INET;
        address.sin_port = htons(static_cast<std::uint16_t>(port));
        address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
        EXPECT_EQ(connect(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address), 0);
        send(socket_, request.data(), request.size(), MSG_NOSIGNAL);
    }
    RawClient(const RawClient&) = delete;
    ~RawClient() { close(socket_); }

    void finishSending() const { shutdown(socket_, SHUT_WR); }

    std::string reply() const {
        std::string text;
        std::array<char, 4096> part{};
        for (ssize_t size = 0; (size = recv(socket_, part.data(), part.size(), 0)) > 0;)
            text.append(part.data(), static_cast<std::size_t>(size));
        return text;
    }

private:
    int socket_ = socket(AF_INET, SOCK_STREAM, 0);
};

class HttpServerTest : public testing::Test {
protected:
    HttpServerTest() {
        answered.open();
        server->routes().set_write_timeout(1h);
        server->routes().Get("/large", [this](const httplib::Request&, httplib::Response& response) {
            response.set_content(std::string(large, 'x'), "application/octet-stream");
            answered.pass();
        });
        server->routes().Post("/size", [](const httplib::Request& request, httplib::Response& response) {
            response.set_content(request.remote_addr + " sent " + std::to_string(request.body.size()),
                                 "text/plain");
        });
        server->start();
    }

    static constexpr std::size_t large = 20'000'000;
    Gate answered;
    std::optional<HttpServer> server{std::in_place, "127.0.0.1", 0};
};

TEST_F(HttpServerTest, RefusesTooManyHeadersOrOneEndlessLineByName) {
    std::string headers = "GET / HTTP/1.1\r\n";
    while (headers.size() < 66'000)
        headers += "Name: value\r\n";
    for (const std::string& request : {headers, "GET /" + std::string(66'000, 'a')})
        EXPECT_THAT(RawClient(server->port(), request).reply(),
                    testing::AllOf(testing::StartsWith("HTTP/1.1 431"), testing::EndsWith("64 KiB.\n")));
}

TEST_F(HttpServerTest, ABodyDoesNotCountAsHeadersAndAHalfClosedClientIsAnswered) {
    const RawClient client(server->port(),
                           "POST /size HTTP/1.1\r\nContent-Length: 100000\r\n\r\n" + std::string(100'000, 'x'));
    client.finishSending();
    EXPECT_THAT(client.reply(), testing::EndsWith("127.0.0.1 sent 100000"));
}

TEST_F(HttpServerTest, StopsWithoutWaitingForASilentOrStalledClient) {
    const RawClient silent(server->port(), "GET /lar");
    const RawClient stalled(server->port(), "GET /large HTTP/1.1\r\n\r\n");
    answered.awaitArrivals();
    server.reset();
    EXPECT_EQ(silent.reply(), "");
    EXPECT_LT(stalled.reply().size(), large);
}

} // namespace
} // namespace breakerboard

#include "application.h"

#include <httplib.h>

#include <charconv>

namespace breakerboard::demo {

Application::Application(std::string name, int port, const std::string& token)
    : name_(std::move(name)),
      server_(std::in_place, "127.0.0.1", port),
      endpoints_(std::in_place, breakers_, server_->routes(), EndpointOptions{.token = token, .maxStreams = 256}) {}

void Application::serve(const std::string& path, std::function<std::string(const Query&)> page) {
    server_->routes().Get(path,
                          [page = std::move(page)](const httplib::Request& request, httplib::Response& response) {
                              std::string text;
                              try {
                                  text = page(request.params);
                              } catch (const std::exception& error) {
                                  response.status = dynamic_cast<const BadRequest*>(&error) ? 400 : 503;
                                  text = error.what();
                              }
                              response.set_content(text, "text/plain");
                          });
}

void Application::stop() {
    endpoints_.reset();
    server_.reset();
}

long long numberIn(const Application::Query& query, const std::string& name) {
    const auto found = query.find(name);
    const std::string text = found == query.end() ? "" : found->second;
    long long number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size())
        throw BadRequest(name + " must be a whole number");
    return number;
}

} // namespace breakerboard::demo

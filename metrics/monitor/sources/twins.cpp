#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/monitor/report/wording.h>
#include <breakerboard/monitor/sources/diagnosis.h>
#include <breakerboard/monitor/sources/twins.h>

namespace breakerboard {
namespace {

class StandIn final : public Source {
public:
    StandIn(const SourceStatus& twin, const std::string& original)
        : url_(twin.url),
          finder_(twin.finder),
          problem_(diagnosis::problemOf(
              Reason::Closed,
              phrase("It is the same stream as %1, and is read once.").arg(wording::plain(original)),
              phrase("Remove one of the two."))) {}

    void poll(Instant) override {}
    void describe(Instant, SourceStatus& status) const override {
        status.state = SourceState::Idle;
        status.url = url_;
        status.finder = finder_;
        status.problem = problem_;
    }
    std::size_t connections() const override { return 0; }
    bool finished() const override { return true; }

private:
    std::string url_;
    bool finder_;
    Problem problem_;
};

} // namespace

std::unique_ptr<Source> Twins::standInFor(const SourceSpec& spec, const SourceStatus& status) {
    const QUrl url(QString::fromStdString(status.url));
    for (const QUrl& candidate : spec.candidates()) {
        // After a redirect none fits, and its query, which may tell two streams apart, is not known.
        if (candidate.adjusted(QUrl::RemoveUserInfo | QUrl::RemoveQuery) != url)
            continue;
        const QString& stream = streams_[status.id] = spec.identity(candidate);
        Original& original = originals_.try_emplace(stream, Original{status.id, status.address}).first->second;
        if (original.id == status.id)
            break;
        original.twins.push_back(status.id);
        return std::make_unique<StandIn>(status, original.address);
    }
    return nullptr;
}

std::vector<SourceId> Twins::forget(SourceId id) {
    const auto stream = streams_.extract(id);
    const auto original = stream ? originals_.find(stream.mapped()) : originals_.end();
    if (original == originals_.end())
        return {};
    if (original->second.id == id)
        return std::move(originals_.extract(original).mapped().twins);
    std::erase(original->second.twins, id);
    return {};
}

} // namespace breakerboard

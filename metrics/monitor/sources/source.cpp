#include <breakerboard/monitor/sources/file_source.h>
#include <breakerboard/monitor/sources/http_source.h>
#include <breakerboard/monitor/sources/pipe_source.h>

namespace breakerboard {

std::unique_ptr<Source> openSource(SourceId id, const SourceSpec& spec, const SourceContext& context) {
    if (spec.overHttp())
        return std::make_unique<HttpSource>(id, spec, context);
    if (PipeSource::suits(spec))
        return std::make_unique<PipeSource>(id, spec, context);
    return std::make_unique<FileSource>(id, spec, context);
}

} // namespace breakerboard

#include <breakerboard/monitor/check/check.h>
#include <breakerboard/monitor/check/inventory.h>
#include <breakerboard/monitor/check/rules.h>
#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/monitor/report/wording.h>

namespace breakerboard {

CheckReport check(const CheckRequest& request) {
    CheckReport report;
    report.assumptions = request.assumptions;
    try {
        const ServiceFiles files(request);
        const ServiceSetup setup(files, request.assumptions);
        report.profiles = files.profiles();
        report.offeredProfiles = files.offeredProfiles();
        report.keys = effectiveKeys(setup);
        report.calls = plannedCalls(setup);
        report.add(judgeBudgets(setup, report.calls));
        for (const auto judge : {judgeNames, judgeValues, judgeMasking, judgeSizes})
            report.add(judge(setup));
    } catch (const ConfigError& error) {
        report.readable = false;
        report.findings = {{"unreadable",
                            Gravity::Error,
                            {{}, error.file(), error.line()},
                            phrase("The file %1.").arg(wording::plain(error.reason()))}};
    }
    return report;
}

} // namespace breakerboard

#include <breakerboard/options/command_line.h>

#include <QSet>

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <sys/resource.h>

#include <csignal>
#include <iostream>

namespace breakerboard {
namespace {

/// CLI11 repeats an argument that it cannot use, or its end. In a password, a header or a query the secret
/// follows a colon or an equals sign.
std::string withoutValues(std::string_view message, const std::vector<std::string>& arguments) {
    QStringList values;
    for (const std::string& argument : arguments)
        for (auto at = argument.find_first_of(":="); at < argument.size() - 1;
             at = argument.find_first_of(":=", at + 1))
            values << QString::fromStdString(argument.substr(at));
    // One argument's value may be the start of another's.
    std::sort(values.begin(), values.end(),
              [](const auto& left, const auto& right) { return left.size() > right.size(); });
    QString masked = QString::fromUtf8(message.data(), std::ssize(message));
    for (const QString& value : values)
        masked.replace(value, value.left(1) + "***");
    return masked.toStdString();
}

} // namespace

CLI::Option* SourceOptions::addTo(CLI::App& app, const std::string& name) {
    app.add_option("--only", applications_, "Of a registry's or a list's applications, watch only these")
        ->type_name("APPLICATION,…")
        ->delimiter(',')
        ->allow_extra_args(false);
    const std::string group = "Reaching the sources";
    app.add_option("-H,--header", headers_, "Send this header; may be repeated")
        ->type_name("'NAME: VALUE'")
        ->allow_extra_args(false)
        ->group(group);
    app.add_option("--proxy", proxy_, "In place of http_proxy and https_proxy")->type_name("URL")->group(group);
    app.add_option("--ca", caFile_, "Trust this CA certificate, in PEM form")->type_name("FILE")->group(group);
    auto* certificate = app.add_option("--cert", certificateFile_, "Present this client certificate, in PEM form")
                            ->type_name("FILE")
                            ->group(group);
    app.add_option("--key", keyFile_, "Its private key, if that is in another file")
        ->type_name("FILE")
        ->needs(certificate)
        ->group(group);
    app.footer("A bearer token for the streams is taken from BREAKERBOARD_STREAM_TOKEN,\n"
               "and the key's passphrase from BREAKERBOARD_KEY_PASSPHRASE. A registry's instances get\n"
               "only BREAKERBOARD_INSTANCE_CREDENTIAL, which is user:password or a token.");
    return app
        .add_option(name, arguments_,
                    "A stream's address, host:port, a recorded file, or - for the standard input;\n"
                    "eureka+URL for a registry, list+FILE for a file of addresses, prometheus+URL.\n"
                    "Sources with the same application are merged as its instances")
        ->type_name("[APPLICATION=]SOURCE");
}

void SourceOptions::applyTo(SourceSpec& spec) const {
    QStringList headers;
    for (const std::string& header : headers_)
        headers << QString::fromStdString(header);
    setHeaders(spec, headers);
    setProxy(spec, QString::fromStdString(proxy_));
    setToken(spec, qEnvironmentVariable("BREAKERBOARD_STREAM_TOKEN"));
    spec.secrets.keyPassphrase = qEnvironmentVariable("BREAKERBOARD_KEY_PASSPHRASE");
    spec.caFile = QString::fromStdString(caFile_);
    spec.certificateFile = QString::fromStdString(certificateFile_);
    spec.keyFile = QString::fromStdString(keyFile_);
    if (spec.finds()) {
        setInstanceCredential(spec, qEnvironmentVariable("BREAKERBOARD_INSTANCE_CREDENTIAL"));
        for (const std::string& application : applications_)
            spec.chosenApplications << QString::fromStdString(application).trimmed();
    }
}

SourceSpec SourceOptions::optionsAlone() const {
    SourceSpec spec;
    applyTo(spec);
    spec.secrets.token.clear();
    return spec;
}

std::vector<SourceSpec> SourceOptions::sources() const {
    std::vector<SourceSpec> specs;
    for (const std::string& argument : arguments_)
        applyTo(specs.emplace_back(parseSource(QString::fromStdString(argument))));
    if (!applications_.empty() && std::ranges::none_of(specs, &SourceSpec::finds))
        throw SpecError("--only chooses among the applications of a registry or a list, and none is given.");
    QSet<QString> seen;
    std::erase_if(specs, [&](const SourceSpec& spec) {
        const qsizetype before = seen.size();
        seen.insert(spec.identity());
        return seen.size() == before;
    });
    return specs;
}

QString settingsToken() {
    return bearerToken(qEnvironmentVariable("BREAKERBOARD_TOKEN"));
}

void addDuration(CLI::App& app, std::optional<std::chrono::milliseconds>& duration, const std::string& help) {
    const auto set = [&duration](double seconds) {
        constexpr double twentyDays = 20 * 24 * 3600; // About the most that a Qt timer can wait.
        if (!(seconds >= 0 && seconds <= twentyDays))
            throw CLI::ValidationError("--for", "give seconds, from 0 to 20 days' worth");
        duration = std::chrono::milliseconds(std::llround(seconds * 1000));
    };
    app.add_option_function<double>("--for", set, help)->type_name("SECONDS");
}

std::optional<int> parseCommandLine(CLI::App& app, int argc, char** argv) {
    constexpr int wrongCall = 2;
    app.set_version_flag("--version", app.get_name() + " " BREAKERBOARD_VERSION);
    app.failure_message([arguments = std::vector<std::string>(argv, argv + argc)](const CLI::App* failed,
                                                                                  const CLI::Error& error) {
        return failed->get_name() + ": " + withoutValues(error.what(), arguments) + "\nRun with --help for more.\n";
    });
    try {
        app.parse(argc, argv);
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrongCall;
    } catch (const SpecError& error) {
        std::cerr << app.get_name() << ": " << error.what() << '\n';
        return wrongCall;
    }
}

void prepareProcess() {
    // Qt warns at length about a locale that is not UTF-8, as under cron, and then uses UTF-8 all the same.
    if (!qEnvironmentVariableIsSet("LANG") && !qEnvironmentVariableIsSet("LC_CTYPE"))
        qputenv("LC_CTYPE", "C.UTF-8");
    // A limit on the size of files is then a failed write, as a full disk is, and not the end of the process.
    std::signal(SIGXFSZ, SIG_IGN);
    // A desktop's usual limit is 1,024 open files.
    if (rlimit limit{}; ::getrlimit(RLIMIT_NOFILE, &limit) == 0) {
        limit.rlim_cur = std::max(limit.rlim_cur, std::min<rlim_t>(limit.rlim_max, 65536));
        ::setrlimit(RLIMIT_NOFILE, &limit);
    }
}

} // namespace breakerboard

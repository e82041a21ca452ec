#include <breakerboard/monitor/alerts/alert_wording.h>
#include <breakerboard/monitor/alerts/rules_file.h>
#include <breakerboard/monitor/files/json_fields.h>
#include <breakerboard/monitor/report/phrase.h>

#include <QDateTime>
#include <QJsonArray>

namespace breakerboard {
namespace {

constexpr int rulesVersion = 1;

const char* thresholdField(Condition condition) {
    return condition == Condition::Slow ? "p99Ms" : "percent";
}

Rule ruleFrom(JsonFields& fields) {
    QStringList names;
    for (const ConditionTraits& each : conditions)
        names << each.name;
    const ConditionTraits& traits = conditions.at(fields.choice("when", names));
    Rule rule = Rule::usual(traits.condition);
    rule.name = fields.text("name", rule.name).trimmed();
    if (rule.name.isEmpty())
        fields.refuse("name", phrase("must not be empty"));
    rule.keys = NamePattern(fields.text("keys"));
    rule.applications = NamePattern(fields.text("applications"));
    if (traits.highestThreshold > 0) {
        rule.threshold = fields.number(thresholdField(rule.condition), rule.threshold, traits.highestThreshold);
        if (rule.threshold == 0)
            fields.refuse(thresholdField(rule.condition), phrase("must be above 0, or the rule would always fire"));
    }
    if (traits.needsCalls)
        rule.minimumCalls = fields.number("minimumCalls", rule.minimumCalls, Rule::mostCalls);
    for (const auto& [name, wait] : {std::pair("holdSeconds", &rule.hold), {"calmSeconds", &rule.calm}})
        *wait = 1ms * std::llround(fields.number(name, toSeconds(*wait), toSeconds(Rule::longestWait)) * 1000);
    rule.tellsRecovery = fields.flag("recoveryNotice", true);
    rule.enabled = fields.flag("enabled", true);
    return rule;
}

QJsonObject objectOf(const Rule& rule) {
    const ConditionTraits& traits = traitsOf(rule.condition);
    QJsonObject object{{"name", rule.name},
                       {"when", traits.name},
                       {"keys", rule.keys.text()},
                       {"applications", rule.applications.text()},
                       {"holdSeconds", toSeconds(rule.hold)},
                       {"calmSeconds", toSeconds(rule.calm)},
                       {"recoveryNotice", rule.tellsRecovery},
                       {"enabled", rule.enabled}};
    if (traits.highestThreshold > 0)
        object[thresholdField(rule.condition)] = rule.threshold;
    if (traits.needsCalls)
        object["minimumCalls"] = rule.minimumCalls;
    return object;
}

Mute muteFrom(JsonFields& fields) {
    Mute mute{fields.text("rule"), {}, {}};
    for (std::size_t kind = 0; kind < subjectKindNames.size(); ++kind) {
        const std::string key = fields.text(subjectKindNames[kind]).toStdString();
        if (!fields.has(subjectKindNames[kind]))
            continue;
        if (mute.subject)
            fields.refuse(subjectKindNames[kind], phrase("needs a mute of its own"));
        mute.subject = {static_cast<Subject::Kind>(kind), fields.text("application", "default").toStdString(), key};
    }
    const QDateTime until = QDateTime::fromString(fields.text("until"), Qt::ISODateWithMs);
    if (until.isValid())
        mute.until = WallTime(1ms * until.toMSecsSinceEpoch());
    else if (fields.has("until"))
        fields.refuse("until", phrase("must be a time such as 2030-01-31T06:00:00Z"));
    return mute;
}

QJsonObject objectOf(const Mute& mute) {
    QJsonObject object;
    if (!mute.rule.isEmpty())
        object["rule"] = mute.rule;
    if (const auto& subject = mute.subject) {
        object[subjectKindNames.at(static_cast<std::size_t>(subject->kind))] = QString::fromStdString(subject->key);
        object["application"] = QString::fromStdString(subject->application);
    }
    if (mute.until)
        object["until"] = wording::timestamp(*mute.until);
    return object;
}

Destination destinationFrom(JsonFields& fields) {
    const auto kind = static_cast<Destination::Kind>(
        fields.choice("kind", QStringList(destinationKindNames.begin(), destinationKindNames.end())));
    Destination destination{kind, fields.text("address"), fields.text("keychain"), {}};
    try {
        const QUrl url = Destination::parse(kind, destination.address).access.url;
        if (!url.userInfo().isEmpty() || url.hasQuery())
            fields.refuse("address",
                          phrase("must hold no password or query; add such a destination in the window, which "
                                 "keeps it in the keychain"));
        if (destination.keychainKey.isEmpty())
            destination.access.url = url;
    } catch (const SpecError&) {
        fields.refuse("address", phrase("must begin with https:// or http:// and name a host"));
    }
    return destination;
}

QJsonObject objectOf(const Destination& destination) {
    QJsonObject object{{"kind", destinationKindNames.at(static_cast<std::size_t>(destination.kind))},
                       {"address", destination.address}};
    if (!destination.keychainKey.isEmpty())
        object["keychain"] = destination.keychainKey;
    return object;
}

template <class Item>
QJsonArray listOf(const std::vector<Item>& items) {
    QJsonArray list;
    for (const Item& item : items)
        list.append(objectOf(item));
    return list;
}

} // namespace

RulesFile::RulesFile(QString path) : file_(std::move(path), rulesVersion) {}

QString RulesFile::usualPath() {
    return JsonFile::usualPath("alerts.json");
}

AlertSettings RulesFile::read(const QJsonObject& root) const {
    AlertSettings settings;
    const auto readRule = [&rules = settings.rules](JsonFields& fields) {
        const Rule rule = ruleFrom(fields);
        if (std::any_of(rules.begin(), rules.end(), [&](const Rule& other) { return other.name == rule.name; }))
            fields.refuse("name", phrase("must differ from that of every other rule"));
        rules.push_back(rule);
    };
    try {
        JsonFields::read(root, phrase("its top level"), [&](JsonFields& top) {
            if (top.has("rules"))
                settings.rules.clear();
            top.each("rules", "rule", readRule);
            top.each("mutes", "mute", [&](JsonFields& fields) { settings.mutes.push_back(muteFrom(fields)); });
            top.each("destinations", "destination",
                     [&](JsonFields& fields) { settings.destinations.push_back(destinationFrom(fields)); });
        });
    } catch (const JsonFields::Fault& fault) {
        throw file_.unusable(phrase("%1 has a fault in %2.").arg(file_.path(), fault.message));
    }
    return settings;
}

AlertSettings RulesFile::load() const {
    return read(file_.load());
}

AlertSettings RulesFile::change(const AlertEdit& edit) const {
    AlertSettings settings;
    file_.change([&](const QJsonObject& root) {
        settings = read(root);
        edit(settings);
        return QJsonObject{{"rules", listOf(settings.rules)},
                           {"mutes", listOf(settings.mutes)},
                           {"destinations", listOf(settings.destinations)}};
    });
    return settings;
}

} // namespace breakerboard

#include <breakerboard/core/config/property_names.h>
#include <breakerboard/monitor/control/delivery.h>
#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/monitor/report/punctuation.h>
#include <breakerboard/monitor/report/wording.h>

#include <span>

namespace breakerboard::control {
namespace {

/// The keys of one instance change in one frame, but that may be spread over two snapshots.
constexpr Duration timeForOtherKeys = 1500ms;

/// Resilience4j has one state where Hystrix has two flags.
QString breakerStateAfter(const Plan& plan, const std::string& key) {
    const auto forces = [&](std::string_view flag) {
        return std::any_of(plan.steps.begin(), plan.steps.end(), [&](const Step& step) {
            return step.name.key == key && step.name.property->name == flag && step.edit.value == "true";
        });
    };
    return forces(forceOpenProperty) ? "FORCE_OPEN" : forces(forceClosedProperty) ? "DISABLE" : "CLOSE";
}

bool changesCoreSize(const Step& step) {
    return step.name.property->name == coreSizeProperty && !step.needless;
}

/// Java's stream cannot show this flag, but the maximum that it shows depends on it.
bool shownByMaximum(const Step& step, const Plan& plan) {
    return plan.route == Plan::Route::Spring && step.name.property->name == sizesMayDivergeProperty &&
           std::any_of(plan.steps.begin(), plan.steps.end(), [&](const Step& other) {
               return other.name.property->name == maximumSizeProperty && other.name.key == step.name.key;
           });
}

bool makesRoom(const Plan& plan) {
    return !plan.steps.empty() && plan.steps.front().makesRoom;
}

} // namespace

Delivery::Delivery(Order order, const Clock& clock)
    : wishes_(std::move(order.wishes)), clock_(clock), outcome_{std::move(order.place), {}, Result::Pending, {}} {}

std::optional<Survey> Delivery::survey(const Evidence& evidence) const {
    const SourceStatus* source = evidence.sourceAt(outcome_.place);
    return source ? std::optional(Survey{evidence, source->id, environment_, readAlone_}) : std::nullopt;
}

void Delivery::prepare(const Evidence& evidence, const Access& access) {
    stage_ = Stage::Reading;
    outcome_ = {outcome_.place, {}, Result::Pending, {}};
    const SourceStatus* source = evidence.sourceAt(outcome_.place);
    if (source && outcome_.place.url == outcome_.place.address)
        outcome_.place.url = placeOf(*source).url;
    setback_ = source ? obstacleTo(*source, evidence.snapshot(), access)
                      : Setback{Result::Unreachable, phrase("It is not being watched.")};
    if (setback_)
        return settle(setback_->result, setback_->message);
    actuator_.emplace(reachOf(*source, evidence.snapshot(), access), clock_);
    reading_ = !isResilience4j(*source);
    if (reading_)
        actuator_->read([this](std::optional<Environment> listing, std::optional<Setback> setback) {
            environment_ = std::move(listing);
            if ((setback_ = std::move(setback)))
                return settle(setback_->result, setback_->message);
            readAlone(0);
        });
}

void Delivery::readAlone(std::size_t wish) {
    reading_ = !environment_ && !actuator_->slow() && wish < wishes_.size();
    if (reading_)
        actuator_->readOne(wishes_[wish].name.full(), [this, wish](const std::optional<std::string>& value) {
            if (value)
                readAlone_[wishes_[wish].name.full()] = *value;
            readAlone(wish + 1);
        });
}

void Delivery::observe(const Evidence& evidence) {
    if (actuator_)
        actuator_->poll();
    // Steps under way are carried through even if the instance leaves the watch, or the log would not tell what it
    // got.
    if (stage_ == Stage::Settled || stage_ == Stage::Planned || (stage_ == Stage::Sending && !awaitsRoom_))
        return;
    const auto now = survey(evidence);
    if (!now) {
        actuator_.reset();
        return settle(Result::Unreachable, phrase("It is not being watched."));
    }
    if (stage_ == Stage::Reading && !reading_)
        makePlan(*now);
    else if (awaitsRoom_)
        awaitRoom(*now);
    else if (stage_ == Stage::Proving)
        prove(*now);
}

void Delivery::makePlan(const Survey& survey) {
    if (!mayHaveChanged_) {
        try {
            plan_ = planFor(wishes_, survey);
        } catch (const Refusal& refusal) {
            return settle(Result::Refused, QString::fromUtf8(refusal.what()));
        }
        proofs_.clear();
        for (auto step = plan_.steps.begin(); step != plan_.steps.end(); ++step)
            if (std::none_of(step + 1, plan_.steps.end(),
                             [&](const Step& later) { return later.name == step->name; }) &&
                !shownByMaximum(*step, plan_))
                proofs_.emplace_back(*step, survey);
    }
    for (const Step& step : plan_.steps)
        outcome_.edits.push_back(step.edit);
    sent_ = 0;
    stage_ = Stage::Planned;
}

void Delivery::send() {
    stage_ = Stage::Sending;
    wasReset_ = false;
    partlyShownAt_.reset();
    // A plan may wait for long, and a restart meanwhile takes away the room that it counted on.
    deadline_ = clock_.now() + timeToShow;
    awaitsRoom_ = plan_.route == Plan::Route::Spring && !makesRoom(plan_) &&
                  std::any_of(plan_.steps.begin(), plan_.steps.end(), changesCoreSize);
    if (!awaitsRoom_)
        sendNext();
}

void Delivery::sendNext() {
    deadline_ = clock_.now() + timeToShow;
    if (sent_ == plan_.steps.size())
        return startProving();
    const Step& step = plan_.steps[sent_++];
    transmit(step,
             [this, &step, earlierDeadline = clock_.now() + actuator_->patience()](std::optional<Setback> setback) {
                 mayHaveChanged_ = mayHaveChanged_ || (setback ? setback->mayHaveApplied : !step.needless);
                 if ((setback_ = std::move(setback))) {
                     sent_ -= setback_->mayHaveApplied ? 0 : 1;
                     if (!setback_->mayHaveApplied || sent_ < plan_.steps.size() || !owed_.empty())
                         return settle(setback_->result, setback_->message);
                     deadline_ = earlierDeadline; // The stream may yet show what the reply did not.
                     stage_ = Stage::Proving;
                 } else if (step.makesRoom && !plan_.steps.at(sent_).makesRoom) {
                     awaitsRoom_ = true;
                 } else {
                     sendNext();
                 }
             });
}

void Delivery::transmit(const Step& step, Actuator::Done done) {
    const Edit& edit = step.edit;
    if (step.needless || (edit.way == Edit::Way::Remove && wasReset_))
        return done(std::nullopt);
    if (plan_.route == Plan::Route::Resilience4j)
        return actuator_->setBreakerState(step.name.key, breakerStateAfter(plan_, step.name.key), std::move(done));
    if (edit.way != Edit::Way::Remove)
        return actuator_->set(edit.name, edit.value.value_or(""), std::move(done));
    if (plan_.route == Plan::Route::Library)
        return actuator_->remove(edit.name, std::move(done));
    resetAndPushAgain(std::move(done));
}

// The reply tells what was cleared, which covers whatever was pushed since the plan was made. Where it does not, or
// never comes, the overrides may be gone all the same, and the listing stands in for it.
void Delivery::resetAndPushAgain(Actuator::Done done) {
    actuator_->reset([this, done = std::move(done)](std::optional<Pairs> cleared, std::optional<Setback> setback) {
        if (setback && !setback->mayHaveApplied)
            return done(std::move(setback));
        wasReset_ = true;
        if (!cleared || cleared->empty()) {
            cleared = environment_ ? environment_->overrides : Pairs();
            for (const Step& step : std::span(plan_.steps).first(sent_))
                if (step.edit.way != Edit::Way::Remove)
                    (*cleared)[step.edit.name] = step.edit.value.value_or("");
        }
        cleared->merge(owed_);
        owed_ = std::move(*cleared);
        for (const Step& removal : plan_.steps)
            if (removal.edit.way == Edit::Way::Remove)
                owed_.erase(removal.edit.name);
        pushAgain(done, std::move(setback));
    });
}

// From the end, which puts a pool's maximumSize before its coreSize.
void Delivery::pushAgain(const Actuator::Done& done, std::optional<Setback> ofReset) {
    const auto giveUp = [this, done](const Setback& setback) {
        QStringList lost;
        for (const auto& other : owed_)
            lost << wording::plain(other.first);
        done(Setback{setback.result,
                     phrase("These overrides were cleared, and could not be pushed again: %1. %2")
                         .arg(wording::enumerated(lost), setback.message),
                     false, true});
    };
    const auto next =
        std::find_if(owed_.rbegin(), owed_.rend(), [](const auto& other) { return other.second != hiddenValue; });
    if (next == owed_.rend())
        return owed_.empty() ? done(std::move(ofReset))
                             : giveUp({Result::Refused, phrase("It hides their values.")});
    actuator_->set(next->first, next->second,
                   [this, name = next->first, done, giveUp, ofReset](const std::optional<Setback>& setback) {
                       if (setback)
                           return giveUp(*setback);
                       owed_.erase(name);
                       pushAgain(done, ofReset);
                   });
}

void Delivery::awaitRoom(const Survey& survey) {
    QStringList cramped;
    for (const Step& step : plan_.steps)
        if (changesCoreSize(step)) {
            cramped << crampedPools(step.name, step.edit.value, survey);
            // A silent stream says nothing of the room that a pool has.
            const bool mustShow = makesRoom(plan_) || survey.evidence.snapshot().source(survey.source)->broken();
            if (mustShow && survey.evidence.subjects(survey.source, step.name).empty())
                cramped << wording::plain(step.name.key);
        }
    if (cramped.isEmpty()) {
        awaitsRoom_ = false;
        sendNext();
    } else if (clock_.now() >= deadline_) {
        settle(Result::NotApplied,
               phrase("The core size was held back, as the stream does not show the higher maximum for %1. A Java "
                      "pool takes it at its next call, unless a value of its own masks the default.")
                   .arg(wording::listed(cramped)));
    }
}

void Delivery::startProving() {
    stage_ = Stage::Proving;
    reading_ = environment_.has_value();
    if (reading_)
        actuator_->read([this](std::optional<Environment> listing, const std::optional<Setback>&) {
            reading_ = false;
            environment_ = std::move(listing);
        });
}

void Delivery::prove(const Survey& survey) {
    using enum Proof::Standing;
    Proof::Standing worst = Shown;
    bool denied = false;
    bool invisible = false;
    for (const Proof& proof : proofs_) {
        const Proof::Standing standing = proof.standing(survey);
        worst = std::min(worst, standing);
        invisible = invisible || standing == Invisible;
        denied = denied || (standing == Invisible && proof.deniedBy(environment_));
    }
    const Instant now = clock_.now();
    if (worst == Partly && !partlyShownAt_)
        partlyShownAt_ = now;
    const bool patient =
        worst <= NotYet ? now < deadline_ : partlyShownAt_ && now < *partlyShownAt_ + timeForOtherKeys;
    if (worst != Shown && (patient || reading_))
        return;
    if (setback_ && (worst <= NotYet || invisible))
        return settle(setback_->result, setback_->message);

    QStringList reasons;
    for (const Proof& proof : proofs_)
        if (worst > NotYet || proof.standing(survey) <= NotYet)
            reasons << proof.explain(survey);
    if (std::all_of(plan_.steps.begin(), plan_.steps.end(),
                    [](const Step& step) { return step.needless && step.edit.way == Edit::Way::Remove; }))
        reasons = {phrase("There was no override to remove.")};
    reasons.removeAll(QString());
    const Result result = worst == Silent             ? Result::Unreachable
                          : worst == NotYet || denied ? Result::NotApplied
                          : invisible                 ? Result::Accepted
                                                      : Result::Verified;
    settle(result, wording::sentences(reasons));
}

void Delivery::settle(Result result, const QString& message) {
    for (std::size_t index = 0; index < outcome_.edits.size(); ++index)
        outcome_.edits[index].untouched = index >= sent_ || plan_.steps[index].needless;
    outcome_.result = result;
    outcome_.message = message;
    stage_ = Stage::Settled;
    awaitsRoom_ = false;
}

} // namespace breakerboard::control

#include <breakerboard/monitor/control/delivery.h>
#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/monitor/report/wording.h>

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
    return forces(forceOpen) ? "FORCE_OPEN" : forces(forceClosed) ? "DISABLE" : "CLOSE";
}

} // namespace

Delivery::Delivery(Order order, const Clock& clock)
    : wishes_(std::move(order.wishes)), clock_(clock), outcome_{std::move(order.place), {}, Result::Pending, {}} {}

std::optional<Survey> Delivery::survey(const Evidence& evidence) const {
    const SourceStatus* source = evidence.sourceAt(outcome_.place.url);
    return source ? std::optional(Survey{evidence, source->id, environment_}) : std::nullopt;
}

void Delivery::prepare(const Evidence& evidence, const Access& access) {
    stage_ = Stage::Reading;
    outcome_ = {outcome_.place, {}, Result::Pending, {}};
    const SourceStatus* source = evidence.sourceAt(outcome_.place.url);
    setback_ = source ? obstacleTo(*source, evidence.snapshot(), access)
                      : Setback{Result::Unreachable, phrase("It is not being watched.")};
    if (setback_)
        return settle(setback_->result, setback_->message);
    actuator_.emplace(reachOf(*source, evidence.snapshot(), access), clock_);
    reading_ = !isResilience4j(*source);
    if (reading_)
        actuator_->read([this](std::optional<Environment> listing, std::optional<Setback> setback) {
            reading_ = false;
            environment_ = std::move(listing);
            if ((setback_ = std::move(setback)))
                settle(setback_->result, setback_->message);
        });
}

void Delivery::observe(const Evidence& evidence) {
    if (actuator_)
        actuator_->poll();
    if (stage_ == Stage::Settled || stage_ == Stage::Planned)
        return;
    const auto now = survey(evidence);
    if (!now)
        settle(Result::Unreachable, phrase("It is not being watched."));
    else if (stage_ == Stage::Reading && !reading_)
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
                             [&](const Step& later) { return later.name == step->name; }))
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
    sendNext();
}

void Delivery::sendNext() {
    deadline_ = clock_.now() + timeToShow;
    if (sent_ == plan_.steps.size())
        return startProving();
    const Step& step = plan_.steps[sent_++];
    transmit(step, [this, &step, earlierDeadline = deadline_](std::optional<Setback> setback) {
        mayHaveChanged_ = mayHaveChanged_ || !setback || setback->mayHaveApplied;
        if ((setback_ = std::move(setback))) {
            sent_ -= setback_->mayHaveApplied ? 0 : 1;
            if (!setback_->mayHaveApplied || sent_ < plan_.steps.size() || wasReset_)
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
    // The reply tells what was cleared, which covers whatever was pushed since the plan was made.
    actuator_->reset([this, done = std::move(done)](Pairs cleared, std::optional<Setback> setback) {
        if (setback)
            return done(std::move(setback));
        wasReset_ = true;
        for (const Step& removal : plan_.steps)
            if (removal.edit.way == Edit::Way::Remove)
                cleared.erase(removal.edit.name);
        pushAgain(std::move(cleared), done);
    });
}

// From the end, which puts a pool's maximumSize before its coreSize.
void Delivery::pushAgain(Pairs others, Actuator::Done done) {
    if (others.empty())
        return done(std::nullopt);
    const auto [name, value] = *others.rbegin();
    actuator_->set(name, value,
                   [this, others, done = std::move(done)](const std::optional<Setback>& setback) mutable {
                       if (!setback) {
                           others.erase(std::prev(others.end()));
                           return pushAgain(std::move(others), done);
                       }
                       QStringList lost;
                       for (const auto& other : others)
                           lost << wording::plain(other.first);
                       done(Setback{setback->result,
                                    phrase("These overrides were cleared, and could not be pushed again: %1. %2")
                                        .arg(lost.join(", "), setback->message),
                                    false, true});
                   });
}

void Delivery::awaitRoom(const Survey& survey) {
    QStringList cramped;
    for (const Step& step : plan_.steps)
        if (step.name.property->name == coreSize) {
            const auto size =
                step.edit.value || !environment_ ? step.edit.value : environment_->resolve(step.name, false);
            cramped << crampedPools(step.name, std::stoi(size.value_or("0")), survey);
            if (survey.evidence.subjects(survey.source, step.name).empty())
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
    if (std::all_of(plan_.steps.begin(), plan_.steps.end(), std::mem_fn(&Step::needless)))
        reasons = {phrase("There was no override to remove.")};
    reasons.removeAll(QString());
    const Result result = worst == Silent             ? Result::Unreachable
                          : worst == NotYet || denied ? Result::NotApplied
                          : invisible                 ? Result::Accepted
                                                      : Result::Verified;
    settle(result, reasons.join(' '));
}

void Delivery::settle(Result result, const QString& message) {
    for (std::size_t index = sent_; index < outcome_.edits.size(); ++index)
        outcome_.edits[index].untouched = true;
    outcome_.result = result;
    outcome_.message = message;
    stage_ = Stage::Settled;
    awaitsRoom_ = false;
}

} // namespace breakerboard::control

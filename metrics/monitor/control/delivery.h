#pragma once

#include <breakerboard/monitor/control/actuator.h>
#include <breakerboard/monitor/control/proof.h>

namespace breakerboard::control {

/// What is wanted of one instance.
struct Order {
    Place place;
    Wishes wishes;
};

/// Takes one instance through a change: reads its settings, plans, sends, and waits for its stream to show it.
class Delivery {
public:
    enum class Stage : std::uint8_t { Reading, Planned, Sending, Proving, Settled };

    static constexpr Duration timeToShow = 10s;

    Delivery(Order order, const Clock& clock);

    /// Reads its settings, or settles at once if it cannot be changed. A plan of which something may have
    /// arrived is kept, for only that knows the earlier values.
    void prepare(const Evidence& evidence, const Access& access);
    void send();
    void observe(const Evidence& evidence);

    Stage stage() const { return stage_; }
    const Plan& plan() const { return plan_; }
    const Outcome& outcome() const { return outcome_; }
    bool mayHaveChanged() const { return mayHaveChanged_; }
    bool needsToken() const { return setback_ && setback_->needsToken; }
    /// Nothing if the instance is no longer watched.
    std::optional<Survey> survey(const Evidence& evidence) const;

private:
    void readAlone(std::size_t wish);
    void makePlan(const Survey& survey);
    void sendNext();
    void transmit(const Step& step, Actuator::Done done);
    void resetAndPushAgain(Actuator::Done done);
    void pushAgain(const Actuator::Done& done, std::optional<Setback> ofReset);
    void startProving();
    void awaitRoom(const Survey& survey);
    void prove(const Survey& survey);
    void settle(Result result, const QString& message);

    Wishes wishes_;
    const Clock& clock_;
    Stage stage_ = Stage::Reading;
    std::optional<Actuator> actuator_;
    std::optional<Environment> environment_;
    Pairs readAlone_;
    Pairs owed_; ///< Other overrides that a reset has cleared, until they are pushed again.
    Plan plan_;
    std::vector<Proof> proofs_;
    Outcome outcome_;
    std::optional<Setback> setback_;
    std::size_t sent_ = 0;
    bool mayHaveChanged_ = false;
    bool reading_ = false;
    bool awaitsRoom_ = false;
    bool wasReset_ = false;
    Instant deadline_;
    std::optional<Instant> partlyShownAt_;
};

} // namespace breakerboard::control

#include <breakerboard/core/config/property_names.h>
#include <breakerboard/monitor/control/plan.h>
#include <breakerboard/monitor/fleet/merge.h>
#include <breakerboard/monitor/report/phrase.h>
#include <breakerboard/monitor/report/wording.h>

namespace breakerboard::control {
namespace {

using Way = Edit::Way;

SettingName poolSetting(std::string_view property, const std::string& key) {
    return {findProperty(Scope::ThreadPool, property), key};
}

int sizeIn(const std::optional<std::string>& value) {
    return value ? static_cast<int>(std::clamp<double>(numberOfSetting(*value).valueOr(0), 0, INT32_MAX)) : 0;
}

int sizeToCome(const SettingName& core, const std::optional<std::string>& size, const Survey& survey) {
    return sizeIn(size || !survey.environment ? size : survey.environment->resolve(core, false));
}

class Planner {
public:
    explicit Planner(const Survey& survey) : survey_(survey), environment_(survey.environment) {
        if (isResilience4j(*survey.evidence.snapshot().source(survey.source)))
            plan_.route = Plan::Route::Resilience4j;
        else if (survey.evidence.runsOurLibrary(survey.source))
            plan_.route = Plan::Route::Library;
    }

    Plan plan(Wishes wishes) && {
        if (plan_.route == Plan::Route::Spring)
            for (const Wish& wish : Wishes(wishes))
                if (wish.name.property->name == coreSizeProperty)
                    makeRoomFor(wish, wishes);
        if (plan_.route == Plan::Route::Resilience4j)
            for (const Wish& wish : Wishes(wishes))
                endOtherForce(wish, wishes);
        const auto prepared = std::ssize(plan_.steps);
        for (const Wish& wish : wishes)
            add(wish);
        std::stable_sort(plan_.steps.begin() + prepared, plan_.steps.end(),
                         [this](const Step& left, const Step& right) { return turnOf(left) < turnOf(right); });
        if (plan_.route == Plan::Route::Spring)
            spareOtherOverrides();
        if (!environment_ && plan_.route != Plan::Route::Resilience4j)
            plan_.cautions << phrase("Its settings could not be read, so the change may be refused, and an undo "
                                     "can only push the earlier value.");
        return std::move(plan_);
    }

private:
    /// A core size must never exceed the maximum. It goes first if it shrinks, or if a Java pool has room for it
    /// that a later step might take away. Otherwise it goes last.
    int turnOf(const Step& step) const {
        if (step.name.property->name != coreSizeProperty)
            return 0;
        const bool hasRoom =
            plan_.route == Plan::Route::Spring && !survey_.evidence.showing(survey_.source, step.name).empty();
        return hasRoom || sizeIn(step.edit.value) < sizeIn(step.edit.before) ? -1 : 1;
    }

    std::optional<std::string> inForce(const SettingName& name) const {
        // Java's stream shows only the maximum that results, which tells these two only while it exceeds the core.
        if (const std::string_view property = name.property->name;
            plan_.route == Plan::Route::Spring && name.key != defaultKey &&
            (property == maximumSizeProperty || property == sizesMayDivergeProperty)) {
            const auto pools = survey_.evidence.showing(survey_.source, poolSetting(maximumSizeProperty, name.key));
            if (!pools.empty() && pools.front().value != inForce(poolSetting(coreSizeProperty, name.key)))
                return property == maximumSizeProperty ? pools.front().value : "true";
            if (!pools.empty())
                return survey_.environment ? survey_.environment->resolve(name, true)
                                           : std::string(name.property->defaultValue);
        }
        const auto shown = survey_.evidence.showing(survey_.source, name);
        if (name.key != defaultKey && !shown.empty())
            return shown.front().value;
        if (survey_.environment)
            return configured(name, true);
        if (const auto told = survey_.readAlone.find(name.full()); told != survey_.readAlone.end())
            return told->second;
        const bool keysAgree = !shown.empty() && std::all_of(shown.begin(), shown.end(), [&](const auto& subject) {
            return subject.value == shown.front().value;
        });
        return keysAgree ? shown.front().value : std::nullopt;
    }

    /// Nothing where a value in code might be in force instead.
    std::optional<std::string> configured(const SettingName& name, bool withItsOverride) const {
        const auto& listed = survey_.environment;
        if (!listed)
            return std::nullopt;
        const bool certain = name.key == defaultKey || listed->configured.contains(name.full()) ||
                             (withItsOverride && listed->overrides.contains(name.full()));
        return certain ? std::optional(listed->resolve(name, withItsOverride)) : std::nullopt;
    }

    Step stepOf(const Wish& wish) const {
        Step step{wish.name, {wish.name.full(), Way::Set, wish.value, inForce(wish.name), {}}, wish.focusKey};
        Edit& edit = step.edit;
        if (survey_.environment)
            edit.earlierOverride = survey_.environment->overrideOf(edit.name);
        if (plan_.route != Plan::Route::Resilience4j && (!environment_ || edit.earlierOverride == hiddenValue))
            edit.earlierOverride = edit.before;
        return step;
    }

    // From Java 9 on, a core size above the maximum makes every call on the pool fail.
    void makeRoomFor(const Wish& core, Wishes& wishes) {
        if (crampedPools(core.name, core.value, survey_).isEmpty())
            return;
        const int size = sizeToCome(core.name, core.value, survey_);
        plan_.cautions << phrase("Java fails every call on a pool whose core size exceeds its maximum. So the "
                                 "maximum is raised first, and the core size follows once the stream shows that.");
        for (const std::string_view property : {maximumSizeProperty, sizesMayDivergeProperty}) {
            const SettingName name = poolSetting(property, core.name.key);
            const auto given =
                std::find_if(wishes.begin(), wishes.end(), [&](const Wish& wish) { return wish.name == name; });
            const bool setToo = given != wishes.end() && given->kind == Wish::Kind::Set;
            const std::string value = property == sizesMayDivergeProperty
                                          ? "true"
                                          : std::to_string(std::max(size, setToo ? sizeIn(given->value) : 0));
            Step& step = plan_.steps.emplace_back(stepOf({name, Wish::Kind::Set, value}));
            step.makesRoom = true;
            if (environment_)
                environment_->overrides[step.edit.name] = value;

            if (given != wishes.end())
                given->ifStill.reset();
            if (setToo && given->value == value)
                wishes.erase(given);
            else if (given == wishes.end() && core.kind != Wish::Kind::Set) // An undo leaves nothing behind.
                wishes.push_back(step.edit.earlierOverride
                                     ? Wish{name, Wish::Kind::Set, step.edit.earlierOverride}
                                     : Wish{name, Wish::Kind::Restore, environment_->resolve(name, false)});
        }
    }

    void add(const Wish& wish) {
        Step step = stepOf(wish);
        Edit& edit = step.edit;
        if (plan_.route == Plan::Route::Resilience4j) {
            requireKnownBreaker(wish);
            edit.way = wish.value == "true" ? Way::Set : Way::Remove;
            edit.value = wish.value.value_or("false");
            step.needless = edit.before == edit.value;
        } else {
            // With no listing, what is in force stands for the override. A Java pool's stream blurs two of them.
            const bool blurred = wish.name.property->name == maximumSizeProperty ||
                                 wish.name.property->name == sizesMayDivergeProperty;
            const auto pushed = environment_ ? environment_->overrideOf(edit.name)
                                : blurred    ? std::nullopt
                                             : edit.before;
            if (wish.ifStill && pushed && pushed != wish.ifStill && pushed != hiddenValue && pushed != wish.value)
                throw Refusal(phrase("Someone has since set %1 to %2, so it was left alone.")
                                  .arg(wording::plain(edit.name), wording::plain(*pushed)));
            if (wish.kind != Wish::Kind::Set)
                restore(step, wish, pushed.has_value());
        }
        plan_.steps.push_back(std::move(step));
    }

    // Resilience4j has one state, so one force replaces the other, and an undo must know that.
    void endOtherForce(const Wish& wish, Wishes& wishes) const {
        const SettingName other{findProperty(Scope::Command, wish.name.property->name == forceOpenProperty
                                                                 ? forceClosedProperty
                                                                 : forceOpenProperty),
                                wish.name.key};
        if (wish.value == "true" && inForce(other) == "true" &&
            std::none_of(wishes.begin(), wishes.end(), [&](const Wish& each) { return each.name == other; }))
            wishes.push_back({other, Wish::Kind::Release, "false"});
    }

    // Its actuator would make a new breaker of any other name, and report success.
    void requireKnownBreaker(const Wish& wish) const {
        if (!isForce(*wish.name.property) || wish.name.key == defaultKey)
            throw Refusal(phrase("Resilience4j can only force one breaker open or closed at run time."));
        if (survey_.evidence.subjects(survey_.source, wish.name).empty())
            throw Refusal(phrase("It has no breaker named %1.").arg(wording::plain(wish.name.key)));
    }

    void restore(Step& step, const Wish& wish, bool isOverridden) const {
        Edit& edit = step.edit;
        edit.way = Way::Remove;
        if (!environment_) {
            if (!edit.value)
                throw Refusal(phrase("Its overrides cannot be read, and the earlier value of %1 is not known. "
                                     "Push the value that you want.")
                                  .arg(wording::plain(edit.name)));
            step.needless = wish.kind == Wish::Kind::Release && edit.before == edit.value;
            edit.way = step.needless ? Way::Remove : Way::WriteBack;
        } else if (wish.kind == Wish::Kind::Release &&
                   (isOverridden ? environment_->resolve(wish.name, false)
                                 : edit.before.value_or(environment_->resolve(wish.name, true))) != edit.value) {
            edit.way = Way::Set;
        } else if (!isOverridden) {
            step.needless = true;
            edit.value = edit.before;
        } else if (const auto beneath = configured(wish.name, false)) {
            edit.value = beneath;
        }
    }

    // Spring can only clear all overrides at once.
    void spareOtherOverrides() {
        if (!environment_)
            return;
        Pairs others = environment_->overrides;
        std::vector<Edit*> removals;
        bool known = true;
        bool differs = false;
        for (Step& step : plan_.steps)
            if (step.edit.way == Way::Remove && !step.needless) {
                known = known && step.edit.value;
                differs = differs || step.edit.value != others[step.edit.name];
                others.erase(step.edit.name);
                removals.push_back(&step.edit);
            }
        const bool setsToo = std::any_of(plan_.steps.begin(), plan_.steps.end(), [&](const Step& step) {
            return step.edit.way == Way::Set && !step.makesRoom;
        });
        const bool writable = known && (differs || setsToo);
        if (removals.empty() || (others.empty() && !(setsToo && writable)))
            return;
        if (writable) {
            for (Edit* edit : removals)
                edit->way = Way::WriteBack;
            plan_.cautions << phrase(
                "Spring cannot remove one override without clearing the others. So the earlier "
                "value is pushed, and hides changes to the file until the next restart.");
            return;
        }
        if (std::any_of(others.begin(), others.end(),
                        [](const auto& other) { return other.first.ends_with(coreSizeProperty); }))
            throw Refusal(phrase("Spring can only clear all overrides at once, and one of them is a pool's size, "
                                 "which could not be put back safely. Push the value that you want."));
        plan_.cautions << phrase(
            "Spring can only clear all overrides at once. The others are pushed again at once, "
            "but are out of force for that moment.");
    }

    const Survey& survey_;
    std::optional<Environment> environment_; ///< As the steps that make room will leave it.
    Plan plan_;
};

} // namespace

Plan planFor(const Wishes& wishes, const Survey& survey) {
    return Planner(survey).plan(wishes);
}

QStringList crampedPools(const SettingName& core, const std::optional<std::string>& size, const Survey& survey) {
    QStringList keys;
    for (const auto& pool : survey.evidence.showing(survey.source, poolSetting(maximumSizeProperty, core.key))) {
        const bool hasOwnSize =
            core.key == defaultKey && survey.environment &&
            survey.environment->sourceOf(poolSetting(coreSizeProperty, std::string(pool.key)).full());
        if (!hasOwnSize && sizeIn(pool.value) < sizeToCome(core, size, survey))
            keys << wording::plain(pool.key);
    }
    return keys;
}

} // namespace breakerboard::control

#pragma once

#include <breakerboard/core/wire/key_memory.h>

namespace breakerboard::wire {

/// Turns the events of one connection into samples. Every emitter's way of counting is undone here.
class SampleReader {
public:
    struct Context {
        const EventFields& event;
        Dialect dialect;
        KeyMemory& memory;
        double time;      ///< In seconds.
        bool emitterTime; ///< `time` is from the emitter's clock, and not the time of arrival.
    };

    void read(const Context& context, CommandSample& sample);
    void read(const Context& context, PoolSample& sample) const;
    void read(const Context& context, CollapserSample& sample) const;

private:
    void readJavaRate(const Context& context, CommandSample& sample);
    void readRate(const Context& context, Figure count, Sample& sample) const;
    void readRateOfLoneCount(const Context& context, Figure count, Sample& sample) const;
    bool isFilling(const Context& context) const;

    bool firstReader_ = false; ///< The service's rolling counts were seen to have only just begun.
    Figure commandWindowSeconds_;
};

} // namespace breakerboard::wire

#pragma once

#include "engine/world.hpp"

#include <algorithm>

namespace ember {

/// The recent past: the inputs that led to the present, and as many of the worlds between as a memory budget
/// allows. The others are worked out again when wanted, so the budget changes no result.
template <class Input>
class Timeline {
public:
    /// Remembers that `input` was given to `world`, which must be the present.
    void push(Snapshot world, Input input, std::size_t budget, Ticks reach)
    {
        const Ticks tick = world->clock.now;
        const Ticks stride = stride_for(*world, budget, reach);
        const bool keep = moments.empty() || tick % stride == 0;
        if (moments.empty()) first_tick = tick;
        moments.push_back(
            {keep ? std::move(world) : nullptr, std::make_shared<const Input>(std::move(input))});
        // Worlds that a rewind left behind, or that fitted while the world was smaller.
        if (stride > 1 && keep) thin(stride);
    }

    /// Lets go of what is not needed to reach `tick` and later.
    void forget_before(Ticks tick)
    {
        Ticks base = std::min(tick, end() - 1);
        while (base > first_tick + dropped && !at(base).world) --base;
        for (; first_tick + dropped < base; ++dropped) moments[dropped] = {};
        // Shifting the rest down only now and then keeps a tick's cost constant.
        if (dropped < 64) return;
        moments.erase(moments.begin(), moments.begin() + dropped);
        first_tick += std::exchange(dropped, 0);
    }

    /// The world of an earlier tick. `step(world, input)` must be what made the later ones.
    template <class Step>
    Snapshot world_at(Ticks tick, Step step) const
    {
        Ticks base = tick;
        while (!at(base).world) --base;
        Snapshot world = at(base).world;
        for (; base < tick; ++base) world = std::make_shared<const World>(step(*world, *at(base).input));
        return world;
    }

    /// Goes back one tick, and returns that world. It keeps the nearest of those passed on the way, as they
    /// will be wanted next.
    template <class Step>
    Snapshot pop(Step step, std::size_t budget, Ticks reach)
    {
        Ticks tick = end() - 1;
        while (!at(tick).world) --tick;
        for (Snapshot passed = at(tick).world; tick + 1 < end();) {
            passed = std::make_shared<const World>(step(*passed, input_at(tick++)));
            const Ticks stride = stride_for(*passed, budget, reach);
            if (tick % stride == 0 || tick >= end() - stride) moments[tick - first_tick].world = passed;
        }
        Snapshot world = std::move(moments.back().world);
        moments.pop_back();
        if (static_cast<Ticks>(moments.size()) == dropped) *this = {};
        return world;
    }

    /// The same past with only its oldest world kept.
    Timeline without_cache() const
    {
        Timeline bare = *this;
        for (std::size_t index = dropped + 1; index < moments.size(); ++index)
            bare.moments[index].world = nullptr;
        return bare;
    }

    /// A past of which only the oldest world is known.
    static Timeline from(Snapshot oldest, std::vector<Input> inputs)
    {
        Timeline past;
        past.first_tick = oldest->clock.now;
        for (Input& input : inputs)
            past.moments.push_back(
                {std::exchange(oldest, nullptr), std::make_shared<const Input>(std::move(input))});
        return past;
    }

    bool empty() const { return moments.empty(); }
    Ticks begin() const { return first_tick + dropped; }
    Ticks end() const { return first_tick + static_cast<Ticks>(moments.size()); }
    const Input& input_at(Ticks tick) const { return *at(tick).input; }

    /// The worlds that are kept, oldest first.
    std::vector<Snapshot> kept() const
    {
        std::vector<Snapshot> worlds;
        for (const Moment& moment : moments) {
            if (moment.world) worlds.push_back(moment.world);
        }
        return worlds;
    }

private:
    struct Moment {
        Snapshot world; ///< May be null, except in the first moment.
        std::shared_ptr<const Input> input;
    };

    /// Keeping every Nth world takes reach / N of them, and N more while `pop` works between two. Powers of
    /// two, so that a growing world can keep a subset of what it had.
    static Ticks stride_for(const World& world, std::size_t budget, Ticks reach)
    {
        // A small world is quicker to work out again than to fetch from memory that has gone cold.
        constexpr int small = 1000;
        if (count_entities(world) < small) return 16;
        const std::size_t affordable = budget / footprint(world);
        Ticks stride = 1;
        while (stride < reach / stride && affordable < static_cast<std::size_t>(reach / stride + stride))
            stride *= 2;
        return stride;
    }

    void thin(Ticks stride)
    {
        for (Ticks tick = begin() + 1; tick < end(); ++tick) {
            if (tick % stride != 0) moments[tick - first_tick].world = nullptr;
        }
    }

    const Moment& at(Ticks tick) const { return moments[tick - first_tick]; }

    std::vector<Moment> moments;
    Ticks first_tick = 0;
    Ticks dropped = 0; ///< Moments at the front that are no longer in use.
};

} // namespace ember

#pragma once

#include "engine/stream.hpp"

#include <functional>
#include <vector>

namespace ember {

/// A program as a left fold over events. `finished(state)` must say when it is over.
template <class State, class Event, class Effect>
struct Fold {
    struct Updated {
        State state;
        std::vector<Effect> effects;
    };

    using Update = std::function<Updated(State, const Event&)>;

    /// Wraps an update to watch or limit it; the update knows nothing of that.
    using Middleware = std::function<Update(Update)>;

    /// The stream may look at the latest state each time that it is pulled, as a bot must.
    using Source = std::function<Stream<Event>(const State&)>;

    /// Carries out an effect. Any result comes back through the source.
    using Sink = std::function<void(const State&, const Effect&)>;

    /// The first middleware is the innermost.
    static Update wrap(Update update, const std::vector<Middleware>& middleware)
    {
        for (const Middleware& layer : middleware) update = layer(std::move(update));
        return update;
    }

    /// Shows `watch` each new state.
    static Middleware observe(std::function<void(const State&)> watch)
    {
        return [watch = std::move(watch)](Update inner) -> Update {
            return [watch, inner = std::move(inner)](State state, const Event& event) {
                Updated updated = inner(std::move(state), event);
                watch(updated.state);
                return updated;
            };
        };
    }

    static State run(State state, const Source& source, const Update& update, const Sink& sink)
    {
        Stream<Event> events = source(state);
        while (!finished(state)) {
            const Event* event = events.pull();
            if (event == nullptr) break;
            Updated updated = update(std::move(state), *event);
            state = std::move(updated.state);
            for (const Effect& effect : updated.effects) sink(state, effect);
        }
        return state;
    }
};

} // namespace ember

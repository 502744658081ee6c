#include "devtools/plot.hpp"

#include "content/paths.hpp"
#include "content/problem.hpp"
#include "devtools/overloaded.hpp"
#include "devtools/why.hpp"

namespace ember {

Plot::Plot(std::string plotted, const Session& session) : path(std::move(plotted))
{
    const std::optional<Property> value = value_at(session, path);
    if (value && std::holds_alternative<std::string>(*value)) throw BadInput(path + " is not a number");
}

void Plot::note(const Session& session)
{
    const Overloaded as_number{[](const std::string&) { return 0.0F; },
                               [](auto held) { return static_cast<float>(held); }};
    const std::optional<Property> value = value_then(session, path);
    if (std::ssize(samples) <= session.tick) samples.resize(session.tick + 1);
    samples[session.tick] = value ? std::optional(std::visit(as_number, *value)) : std::nullopt;
    if (session.tick == known_until + 1) known_until = session.tick;
}

void Plot::forget_from(Ticks tick)
{
    samples.resize(lesser<std::size_t>(samples.size(), tick));
    known_until = lesser(known_until, tick - 1);
    if (cursor && cursor->tick >= tick) cursor.reset();
}

bool Plot::catch_up(const Recording& recording)
{
    known_until = greater(known_until, recording.first_tick() - 1);
    if (known_until >= recording.last_tick()) {
        cursor.reset();
        return false;
    }
    cursor = cursor && cursor->tick == known_until
                 ? amended(recording, played_on(recording, std::move(*cursor)))
                 : seek(recording, known_until + 1);
    note(*cursor);
    return true;
}

std::optional<float> Plot::at(Ticks tick) const
{
    return tick >= 0 && tick < std::ssize(samples) ? samples[tick] : std::nullopt;
}

} // namespace ember

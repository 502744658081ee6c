#include "devtools/history.hpp"

namespace ember {

History::History(const Session& start, std::size_t keyframe_budget) : budget(keyframe_budget)
{
    all.keyframes.push_back(keyframe_of(start));
}

void History::follow(const AppFold::Updated& updated)
{
    for (const Effect& effect : updated.effects) {
        if (const auto* tick = std::get_if<Advanced>(&effect))
            advanced(tick->controls, *updated.state.session);
        if (const auto* change = std::get_if<Amended>(&effect))
            all.amendments.emplace(all.last_tick(), change->amendment);
    }
}

void History::advanced(const AllControls& controls, const Session& after)
{
    all.entries.push_back({controls, 0});
    if (!ahead.empty()) ahead.pop_front();
    if (after.tick % stride != 0) return;
    all.keyframes.push_back(keyframe_of(after));
    // A keyframe holds the present world, the oldest that a rewind can reach, and the inputs between.
    keyframe_bytes[after.tick] =
        2 * footprint(*after.world) +
        static_cast<std::size_t>(after.past.end() - after.past.begin()) * sizeof(Input);
    while (bytes() - all.entries.size() * sizeof(Recording::Entry) > budget) thin();
}

void History::thin()
{
    stride *= 2;
    std::erase_if(all.keyframes, [&](const Recording::Keyframe& keyframe) {
        return keyframe.tick % stride != 0 && keyframe_bytes.erase(keyframe.tick) > 0;
    });
}

void History::cut_after(Ticks tick)
{
    for (Ticks later = all.last_tick() - 1; later >= tick; --later)
        ahead.push_front(all.entry_from(later).controls);
    all.cut_after(tick);
    keyframe_bytes.erase(keyframe_bytes.upper_bound(tick), keyframe_bytes.end());
}

std::optional<AllControls> History::controls_at(Ticks tick) const
{
    if (tick < all.first_tick() || tick >= horizon()) return std::nullopt;
    return tick < all.last_tick() ? all.entry_from(tick).controls : ahead[tick - all.last_tick()];
}

std::size_t History::bytes() const
{
    std::size_t total = all.entries.size() * sizeof(Recording::Entry);
    for (const auto& keyframe : keyframe_bytes) total += keyframe.second;
    return total;
}

} // namespace ember

#include "engine/search.hpp"

#include <numeric>

namespace ember {

Search::Search(const IdSet& ids, std::span<const Sighting> sightings) : wanted(&ids)
{
    // A scan for so few is over before this would be.
    constexpr std::size_t too_few = 4;
    if (ids.size() <= too_few || sightings.size() < ids.size()) return;

    std::vector<std::pair<std::uint32_t, IdSet::Match>> found;
    found.reserve(ids.size());
    std::vector<std::uint8_t> is_found(ids.listed());
    std::uint32_t last_block = 0;
    // The latest are the likeliest.
    for (auto seen = sightings.rbegin(); seen != sightings.rend() && found.size() < ids.size(); ++seen) {
        const int index = ids.find(seen->id);
        if (index < 0 || std::exchange(is_found[index], 1) != 0) continue;
        found.push_back({seen->block, {seen->row, index}});
        last_block = std::max(last_block, seen->block);
    }
    if (found.size() < ids.size()) return;

    starts.resize(last_block + 2);
    for (const auto& [block, match] : found) ++starts[block];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    sighted.resize(found.size());
    for (const auto& [block, match] : found) sighted[--starts[block]] = match;
}

std::span<const IdSet::Match> Search::in(std::uint32_t number, const Block& block,
                                         std::vector<IdSet::Match>& scratch) const
{
    if (sighted.empty()) {
        wanted->scan(block.all_ids(), scratch);
        return scratch;
    }
    if (number + 1 >= starts.size()) return {};
    return std::span(sighted).subspan(starts[number], starts[number + 1] - starts[number]);
}

} // namespace ember

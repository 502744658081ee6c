#include "screens/profile.hpp"

#include <algorithm>

namespace ember {
namespace {

bool share_a_board(const Outing& one, const Outing& other)
{
    return one.mode == other.mode && (one.mode != Mode::campaign || one.difficulty == other.difficulty) &&
           (one.mode != Mode::daily || one.date == other.date);
}

} // namespace

void Journal::add(const Journal& other)
{
    spells.insert(other.spells.begin(), other.spells.end());
    lessons.insert(other.lessons.begin(), other.lessons.end());
    for (const auto& [difficulty, region] : other.regions)
        regions[difficulty] = greater(regions[difficulty], region);
}

bool is_better(const Score& one, const Score& other)
{
    // Every win of Classic beats the same hundred bunnies, so there it is a race.
    const auto merit = [](const Score& score) {
        const bool is_race = score.outing.mode == Mode::classic && score.won;
        return std::tuple(is_race, is_race ? 0 : score.points, -score.time);
    };
    return merit(one) > merit(other);
}

std::vector<Score> board_for(const Outing& outing, const std::vector<Score>& scores)
{
    std::vector<Score> board = scores;
    std::erase_if(board, [&](const Score& score) { return !share_a_board(score.outing, outing); });
    std::ranges::stable_sort(board, is_better);
    return board;
}

void add_score(std::vector<Score>& scores, const Score& score)
{
    scores.push_back(score);
    std::vector<Score> board = board_for(score.outing, scores);
    board.resize(lesser(board.size(), scores_on_a_board));
    std::erase_if(scores, [&](const Score& other) { return share_a_board(other.outing, score.outing); });
    scores.insert(scores.end(), board.begin(), board.end());
}

void Footprints::add(Footstep step)
{
    open.push_back(step);
    if (open.size() == page_size)
        pages.push_back(std::make_shared<const std::vector<Footstep>>(std::exchange(open, {})));
}

const Footstep& Footprints::operator[](std::size_t index) const
{
    return (index / page_size < pages.size() ? *pages[index / page_size] : open)[index % page_size];
}

} // namespace ember

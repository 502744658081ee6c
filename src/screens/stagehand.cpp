#include "screens/stagehand.hpp"

namespace ember {
namespace {

constexpr std::size_t most_sparks = 1500;
constexpr std::size_t most_flourishes = 400;
constexpr std::size_t most_numbers = 40;
constexpr std::size_t most_scorches = 100;
constexpr std::size_t most_ripples = 24;
constexpr std::size_t most_bolts = 60;
constexpr int largest_number = 999'999;

} // namespace

Stagehand::Stagehand(Decoration& shown, const World& happened, Effects& sounds)
    : decoration(shown),
      world(happened),
      kinds(happened.definitions->kinds),
      effects(&sounds),
      dice(0, static_cast<std::uint32_t>(shown.age), 1),
      half_view(Vec2(canvas_size) * (0.5F * static_cast<float>(1 << shown.camera.zoom))),
      centre(Vec2(camera_origin(shown.camera, level_of(happened).terrain)) + half_view)
{
}

bool Stagehand::is_near(Vec2 at) const
{
    constexpr float margin = 64;
    return std::abs(at.x - centre.x) < half_view.x + margin &&
           std::abs(at.y - centre.y) < half_view.y + margin;
}

void Stagehand::sound(Name name, Vec2 at, float volume)
{
    const float distance = length(at - decoration.camera.now.focus);
    constexpr float earshot = 520;
    if (name == Name::none || distance > earshot || std::ranges::find(heard, name) != heard.end()) return;
    heard.push_back(name);
    effects->emplace_back(PlaySound{name, volume * lesser(1.3F - distance / earshot, 1.0F),
                                    within((at.x - centre.x) / half_view.x, -1.0F, 1.0F) * 0.6F});
}

void Stagehand::flourish(const Decoration::Flourish& shown)
{
    if (shown.sheet != Name::none && decoration.flourishes.size() < most_flourishes)
        decoration.flourishes.push_back(shown);
}

void Stagehand::scorch(Name sheet, Vec2 at)
{
    auto& scorches = decoration.scorches;
    if (!is_close_up()) return;
    // Marks upon marks would make a black hole of any spot that is hit again and again.
    constexpr float elbow_room = 9;
    const auto is_here = [&](const Decoration::Scorch& old) {
        return old.sheet == sheet && squared(old.at - at) < squared(elbow_room);
    };
    if (std::ranges::any_of(scorches, is_here)) return;
    if (scorches.size() >= most_scorches) scorches.erase(scorches.begin());
    scorches.push_back({sheet, at, world.clock.now});
}

void Stagehand::sparks(Vec2 at, Pixel colour, int count, float speed)
{
    for (; count > 0 && decoration.sparks.size() < most_sparks; --count) {
        const Vec2 way = direction(dice.fraction());
        const Vec2 per_tick = way * dice.between(0.3F * speed, speed);
        decoration.sparks.push_back({at + way * 2.0F, per_tick, colour | 0xff000000U, 8 + dice.below(14)});
    }
}

void Stagehand::ripple(Vec2 at, float radius, Pixel colour)
{
    if (decoration.ripples.size() < most_ripples)
        decoration.ripples.push_back({at, radius, colour | 0xff000000U, 0});
}

void Stagehand::bolt(Vec2 from, Vec2 to)
{
    if (decoration.bolts.size() < most_bolts) decoration.bolts.push_back({from, to, dice.bits(), 0});
}

void Stagehand::flash(Entity who)
{
    if (is_close_up() && decoration.assists.flashes) decoration.flashes.push_back({who, 3});
}

void Stagehand::number(int amount, Vec2 at)
{
    constexpr Ticks still_fresh = 12;
    constexpr float elbow_room = 18;
    auto& numbers = decoration.numbers;
    const auto fresh = std::ranges::find_if(numbers, [&](const Decoration::Number& one) {
        return one.age < still_fresh && squared(one.at - at) < squared(elbow_room);
    });
    if (fresh != numbers.end())
        fresh->amount = lesser(fresh->amount + amount, largest_number);
    else if (numbers.size() < most_numbers)
        numbers.push_back({lesser(amount, largest_number), at, 0});
}

Vec2 Stagehand::somewhere_round(Vec2 at, float radius)
{
    const Vec2 way = direction(dice.fraction());
    return at + way * (radius * std::sqrt(dice.fraction()));
}

} // namespace ember

#include "devtools/marks.hpp"

#include "view/palette.hpp"

namespace ember {
namespace {

/// How many of its points the entity's trail in the other future shares. Bunnies jostle, so a hair does not
/// count.
std::size_t shared_points(Entity id, const Trail& trail, const Future& other)
{
    const auto found = other.trails.find(id);
    if (found == other.trails.end() || found->second.first != trail.first || found->second.kind != trail.kind)
        return 0;
    const auto is_near = [](Vec2 one, Vec2 two) { return squared(one - two) < squared(2.0F); };
    const auto [own, others] = std::ranges::mismatch(trail.points, found->second.points, is_near);
    const bool ends_sooner = own == trail.points.end() && others != found->second.points.end();
    return static_cast<std::size_t>(own - trail.points.begin()) - (ends_sooner ? 1 : 0);
}

void mark_line(Marks& marks, std::span<const Vec2> points, Pixel colour, bool is_bold)
{
    constexpr std::size_t ticks_a_segment = 3;
    if (std::ranges::none_of(points, [&](Vec2 point) { return marks.shows(point); })) return;
    Marks::Stroke& stroke = marks.strokes.emplace_back(Marks::Stroke{{}, colour, is_bold});
    for (std::size_t tick = 0; tick < points.size(); tick += ticks_a_segment)
        stroke.points.push_back(points[tick]);
    stroke.points.push_back(points.back());
}

void mark_parted(Marks& marks, const Trail& trail, std::size_t shared, Pixel colour, bool is_bold)
{
    constexpr Vec2 down{2, 2};
    constexpr Vec2 up{2, -2};
    mark_line(marks, std::span(trail.points).subspan(shared > 0 ? shared - 1 : 0),
              is_bold ? colour : translucent(colour, 120), is_bold);
    const Vec2 end = trail.points.back();
    if (!is_bold || !marks.shows(end)) return;
    marks.strokes.push_back(
        {trail.ends ? std::vector{end - down, end + down, end, end - up, end + up} : ring(end, 1.5F), colour,
         true});
}

} // namespace

void mark_futures(Marks& marks, const Future& old, const Future& fresh, Entity entity, Name kind)
{
    bool subject_parts = false;
    for (const auto& [id, trail] : old.trails) {
        const std::size_t shared = shared_points(id, trail, fresh);
        subject_parts =
            subject_parts || ((id == entity || trail.kind == kind) && shared < trail.points.size());
        mark_line(marks, std::span(trail.points).first(shared),
                  translucent(colour::white, id == entity ? 255 : 90), id == entity);
    }
    for (const bool draws_bold : {false, true}) {
        for (const auto& [future, other, colour] :
             {std::tuple(&old, &fresh, colour::ice), {&fresh, &old, colour::orange}}) {
            for (const auto& [id, trail] : future->trails) {
                if (draws_bold != (!subject_parts || id == entity || trail.kind == kind)) continue;
                const std::size_t shared = shared_points(id, trail, *other);
                if (shared < trail.points.size()) mark_parted(marks, trail, shared, colour, draws_bold);
            }
        }
    }
}

} // namespace ember

// The pointer in the world, and what the panels have marked there.

#include "devtools/changes.hpp"
#include "devtools/panels/desk.hpp"
#include "devtools/panels/theme.hpp"
#include "game/features/motion.hpp"

namespace ember {
namespace {

constexpr float picking_reach = 16; ///< In the window's coordinates.

void mark_by_id(const Desk& desk, Marks& marks, Entity id, Pixel colour)
{
    if (const std::optional<Row> row = find_row(desk.world(), id))
        mark_entity(marks, *row, colour,
                    std::string(desk.rules().text_of(row->archetype->kind)) + " " + entity_text(id));
}

void place_kind(Desk& desk, Marks& marks, Vec2 at)
{
    const bool is_blocked = level_of(desk.world()).terrain.blocks(at);
    marks.labels.push_back(
        {at - Vec2(0, 8),
         is_blocked ? "a wall" : "spawn a " + std::string(desk.rules().text_of(desk.state.placing)),
         is_blocked ? error_colour : colour::gold});
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Right)) desk.state.placing = Name::none;
    if (is_blocked || !ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return;
    desk.edit(SpawnEntity{{desk.state.placing, at, {}}});
    if (!ImGui::GetIO().KeyShift) desk.state.placing = Name::none;
}

void drag_entity(const Desk& desk, Vec2 at)
{
    const ImVec2 moved = ImGui::GetIO().MouseDelta;
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) desk.state.dragged = Entity::none;
    if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left) || (moved.x == 0 && moved.y == 0) ||
        level_of(desk.world()).terrain.blocks(at))
        return;
    desk.workshop.post(
        [entity = desk.state.dragged, at, gesture = desk.state.gesture](Workshop& shop) {
            for (const int axis : {0, 1})
                shop.bench.edit(
                    SetField{entity, {&record_type<Position>(), axis}, std::bit_cast<Word>(at[axis])},
                    gesture);
        },
        desk.state.gesture);
}

void point_at_entities(const Desk& desk, Marks& marks, Vec2 at, float reach)
{
    const bool is_clicked = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (!desk.report.is_held && !is_clicked) return;
    const Entity under = entity_at(desk.world(), at, reach);
    if (under == Entity::none) return;
    if (under != desk.state.entity) mark_by_id(desk, marks, under, colour::white);
    if (!is_clicked) return;
    desk.choose(under);
    if (desk.report.is_held) desk.state.dragged = under;
    ++desk.state.gesture;
}

void mark_step(Marks& marks, const TickStep& step)
{
    Entity last = Entity::none;
    for (const Difference& change : step.changes) {
        if (std::exchange(last, change.entity) == change.entity) continue;
        if (const std::optional<Row> row = find_row(step.world, change.entity))
            mark_entity(marks, *row, colour::orange);
    }
}

} // namespace

void work_in_world(Desk& desk, const Lens& lens, Marks& marks)
{
    const DeskState& state = desk.state;
    for (std::size_t index = 0; index < mark_layers().size(); ++index) {
        if (state.layers[index]) mark_layers()[index].mark(marks, desk.session);
    }
    if (desk.report.new_future)
        mark_futures(marks, *desk.report.old_future, *desk.report.new_future, state.entity, state.kind);
    if (const TickStep* step = desk.shown_step()) mark_step(marks, *step);
    mark_by_id(desk, marks, state.entity, colour::yellow);

    const ImGuiIO& io = ImGui::GetIO();
    if (!ImGui::IsMousePosValid()) return;
    const Vec2 at = Vec2(glm::ivec2(lens.to_map({io.MousePos.x, io.MousePos.y})));
    if (state.dragged != Entity::none) return drag_entity(desk, at);
    if (io.WantCaptureMouse) return;
    if (state.placing != Name::none) return place_kind(desk, marks, at);
    point_at_entities(desk, marks, at, picking_reach / lens.scale);
}

} // namespace ember

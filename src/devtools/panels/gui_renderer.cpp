#include "devtools/panels/gui_renderer.hpp"

#include "engine/hash.hpp"
#include "game/geometry.hpp"

#include <imgui.h>

#include <algorithm>

namespace ember {
namespace {

SDL_Rect in_pixels(const ImVec4& edges, float density)
{
    const auto edge = [&](float value) { return static_cast<int>(within(value * density, -1e5F, 1e5F)); };
    return {edge(edges.x), edge(edges.y), edge(edges.z) - edge(edges.x), edge(edges.w) - edge(edges.y)};
}

/// What the list can touch.
SDL_Rect box_of(const ImDrawList& list, float density)
{
    SDL_Rect box{};
    for (const ImDrawCmd& command : list.CmdBuffer) {
        ImVec4 edges{FLT_MAX, FLT_MAX, -FLT_MAX, -FLT_MAX};
        for (const ImDrawIdx index : std::span(list.IdxBuffer.Data + command.IdxOffset, command.ElemCount)) {
            const ImVec2 at = list.VtxBuffer.Data[command.VtxOffset + index].pos;
            edges = {lesser(edges.x, at.x), lesser(edges.y, at.y), greater(edges.z, at.x),
                     greater(edges.w, at.y)};
        }
        const SDL_Rect drawn = in_pixels(edges, density);
        const SDL_Rect clip = in_pixels(command.ClipRect, density);
        if (SDL_Rect both{}; SDL_IntersectRect(&drawn, &clip, &both) == SDL_TRUE)
            SDL_UnionRect(&box, &both, &box);
    }
    return box;
}

bool is_inside(const SDL_Rect& inner, const SDL_Rect& outer)
{
    return inner.x >= outer.x && inner.y >= outer.y && inner.x + inner.w <= outer.x + outer.w &&
           inner.y + inner.h <= outer.y + outer.h;
}

void draw_list(SDL_Renderer* renderer, const ImDrawList& list, const SDL_Rect& limit, float density)
{
    std::vector<ImDrawVert> vertices(list.VtxBuffer.begin(), list.VtxBuffer.end());
    for (ImDrawVert& vertex : vertices) vertex.pos = {vertex.pos.x * density, vertex.pos.y * density};
    for (const ImDrawCmd& command : list.CmdBuffer) {
        SDL_Rect clip = in_pixels(command.ClipRect, density);
        if (command.ElemCount == 0 || SDL_IntersectRect(&clip, &limit, &clip) == SDL_FALSE) continue;
        SDL_RenderSetClipRect(renderer, &clip);
        const ImDrawVert& first = vertices[command.VtxOffset];
        constexpr int stride = sizeof(ImDrawVert);
        SDL_RenderGeometryRaw(renderer, reinterpret_cast<SDL_Texture*>(command.GetTexID()), &first.pos.x,
                              stride, reinterpret_cast<const SDL_Color*>(&first.col), stride, &first.uv.x,
                              stride, list.VtxBuffer.Size - static_cast<int>(command.VtxOffset),
                              list.IdxBuffer.Data + command.IdxOffset, static_cast<int>(command.ElemCount),
                              sizeof(ImDrawIdx));
    }
    SDL_RenderSetClipRect(renderer, nullptr);
}

} // namespace

GuiRenderer::GuiRenderer(SDL_Renderer* target, const Image& font_atlas)
    : renderer(target),
      font(SDL_CreateTexture(target, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING, font_atlas.width,
                             font_atlas.height))
{
    if (!font) throw sdl_failure("the tools' font cannot be made");
    SDL_UpdateTexture(font.get(), nullptr, font_atlas.pixels.data(),
                      font_atlas.width * static_cast<int>(sizeof(Pixel)));
    SDL_SetTextureBlendMode(font.get(), SDL_BLENDMODE_BLEND);
    ImGui::GetIO().Fonts->SetTexID(reinterpret_cast<ImTextureID>(font.get()));
}

void GuiRenderer::draw(const ImDrawData& data, bool is_due)
{
    density = data.FramebufferScale.x;
    const SDL_Rect output = in_pixels({0, 0, data.DisplaySize.x, data.DisplaySize.y}, density);
    if (SDL_RectEmpty(&output) == SDL_TRUE) return;
    if (SDL_RectEquals(&output, &whole) == SDL_FALSE) {
        whole = output;
        kept.reset(
            SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, whole.w, whole.h));
        panels.clear();
    }
    std::vector<Panel> fresh;
    for (int index = 0; index < data.CmdListsCount; ++index) {
        const ImDrawList& list = *data.CmdLists[index];
        // What stands on the world moves with it.
        if (&list == ImGui::GetBackgroundDrawList()) {
            draw_list(renderer, list, whole, density);
        } else if (is_due) {
            Hasher hasher;
            hasher.add_bytes(list.VtxBuffer.Data, list.VtxBuffer.size_in_bytes());
            fresh.push_back({index, box_of(list, density), hasher.value});
        }
    }
    if (is_due) refresh(data, std::move(fresh));
    for (auto panel = panels.begin(); panel != panels.end(); ++panel) {
        if (std::none_of(panels.begin(), panel,
                         [&](const Panel& under) { return is_inside(panel->box, under.box); }))
            SDL_RenderCopy(renderer, kept.get(), &panel->box, &panel->box);
    }
}

void GuiRenderer::refresh(const ImDrawData& data, std::vector<Panel> fresh)
{
    std::vector<SDL_Rect> stale;
    const auto note_those_missing = [&](const std::vector<Panel>& some, const std::vector<Panel>& among) {
        for (const Panel& panel : some) {
            const auto holds_it = [&](const SDL_Rect& box) { return is_inside(panel.box, box); };
            if (std::ranges::find(among, panel.hash, &Panel::hash) == among.end() &&
                std::ranges::none_of(stale, holds_it))
                stale.push_back(panel.box);
        }
    };
    note_those_missing(fresh, panels);
    note_those_missing(panels, fresh);
    panels = std::move(fresh);
    if (stale.empty()) return;
    SDL_SetRenderTarget(renderer, kept.get());
    for (const SDL_Rect& box : stale) {
        for (const Panel& panel : panels) {
            if (SDL_HasIntersection(&box, &panel.box) == SDL_TRUE)
                draw_list(renderer, *data.CmdLists[panel.list], box, density);
        }
    }
    SDL_SetRenderTarget(renderer, nullptr);
}

bool GuiRenderer::covers(Vec2 point) const
{
    const SDL_Point pixel{static_cast<int>(point.x * density), static_cast<int>(point.y * density)};
    return std::ranges::any_of(
        panels, [&](const Panel& panel) { return SDL_PointInRect(&pixel, &panel.box) == SDL_TRUE; });
}

} // namespace ember

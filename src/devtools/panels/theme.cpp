#include "devtools/panels/theme.hpp"

#include "game/geometry.hpp"

#include <imgui_stdlib.h>

#include <algorithm>
#include <array>
#include <bit>

namespace ember {
namespace {

constexpr Pixel mauve = 0xff8c5079;
constexpr int icon_side = 7;

/// Seven rows of seven pixels, in the order of `Icon`.
constexpr std::array<std::array<std::uint8_t, icon_side>, 11> icons{{
    {0b0100000, 0b0111000, 0b0111110, 0b0111111, 0b0111110, 0b0111000, 0b0100000},
    {0b0110110, 0b0110110, 0b0110110, 0b0110110, 0b0110110, 0b0110110, 0b0110110},
    {0b0001011, 0b0011011, 0b0111011, 0b1111011, 0b0111011, 0b0011011, 0b0001011},
    {0b1101000, 0b1101100, 0b1101110, 0b1101111, 0b1101110, 0b1101100, 0b1101000},
    {0b1000001, 0b1000111, 0b1011111, 0b1111111, 0b1011111, 0b1000111, 0b1000001},
    {0b1000001, 0b1110001, 0b1111101, 0b1111111, 0b1111101, 0b1110001, 0b1000001},
    {0b0011100, 0b0100010, 0b0000010, 0b0000100, 0b0001000, 0b0000000, 0b0001000},
    {0b0000001, 0b0000001, 0b0010010, 0b0101010, 0b1000100, 0b0000000, 0b1111111},
    {0b0000000, 0b0100010, 0b0010100, 0b0001000, 0b0010100, 0b0100010, 0b0000000},
    {0b0000000, 0b0001000, 0b0011100, 0b0111110, 0b1111111, 0b0000000, 0b0000000},
    {0b0000000, 0b0000000, 0b1111111, 0b0111110, 0b0011100, 0b0001000, 0b0000000},
}};

void set_colours(ImGuiStyle& style)
{
    const auto set = [&](Pixel pixel, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts)
            style.Colors[part] = ImGui::ColorConvertU32ToFloat4(gui_colour(pixel));
    };
    set(colour::white, {ImGuiCol_Text});
    set(dim_colour, {ImGuiCol_TextDisabled});
    set(colour::ink, {ImGuiCol_WindowBg, ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg});
    set(well_colour, {ImGuiCol_PopupBg, ImGuiCol_Header});
    set(colour::dusk, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator, ImGuiCol_HeaderHovered});
    set(colour::plum, {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered,
                       ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrab, ImGuiCol_Border});
    set(mauve, {ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive,
                ImGuiCol_TextSelectedBg});
    set(colour::gold, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                       ImGuiCol_DragDropTarget, ImGuiCol_NavHighlight});
}

void copy_glyph(const Image& sheet, Rect from, Image& atlas, const ImFontAtlasCustomRect& to)
{
    for (int y = 0; y < from.height; ++y) {
        for (int x = 0; x < from.width; ++x)
            atlas.row(to.Y + y)[to.X + x] = sheet.row(from.y + y)[from.x + x] | 0xffffffU;
    }
}

} // namespace

Image install_font(const Font& font)
{
    ImFontAtlas& fonts = *ImGui::GetIO().Fonts;
    ImFontConfig config;
    config.SizePixels = 13;
    // ImGui's own glyphs stay for whatever the game's font lacks, or for all if it could not be read.
    ImFont* base = fonts.AddFontDefault(&config);
    std::vector<std::pair<int, Rect>> placed;
    for (auto [letter, box] : font.glyphs) {
        if (letter == U' ' || letter > 0xffff || box.width <= 0) continue;
        // In the game a dot has an outline to set it apart.
        const int air = std::u32string_view(U".,:").find(letter) != std::u32string_view::npos ? 1 : 0;
        placed.emplace_back(fonts.AddCustomRectFontGlyph(
                                base, static_cast<ImWchar>(letter), box.width, box.height,
                                static_cast<float>(box.width + 1 + 2 * air), {static_cast<float>(air), 0}),
                            box);
    }
    if (font.image) fonts.AddCustomRectFontGlyph(base, ' ', 1, 1, static_cast<float>(font.space + 1));
    unsigned char* alpha = nullptr;
    glm::ivec2 size{};
    fonts.GetTexDataAsAlpha8(&alpha, &size.x, &size.y);
    Image atlas(size.x, size.y);
    std::transform(alpha, alpha + atlas.pixels.size(), atlas.pixels.begin(),
                   [](Pixel cover) { return cover << 24 | 0xffffffU; });
    for (const auto& [index, box] : placed)
        copy_glyph(*font.image, box, atlas, *fonts.GetCustomRectByIndex(index));
    return atlas;
}

void apply_theme(int scale)
{
    ImGuiStyle style;
    set_colours(style);
    style.WindowPadding = {10, 8};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {6, 3};
    style.WindowMinSize = {8, 8};
    style.ScrollbarSize = 10;
    // Square and unsmoothed, like the game; it also lets SDL draw nearly everything as rectangles.
    style.ScrollbarRounding = style.TabRounding = 0;
    style.WindowBorderSize = style.ChildBorderSize = 0;
    style.AntiAliasedLines = style.AntiAliasedFill = false;
    style.DisabledAlpha = 0.45F;
    style.ScaleAllSizes(static_cast<float>(scale));
    ImGui::GetStyle() = style;
    ImGui::GetIO().FontGlobalScale = static_cast<float>(scale);
}

void begin_panel(const char* name, ImVec2 at, ImVec2 size)
{
    ImGui::SetNextWindowPos(at);
    ImGui::SetNextWindowSize(size);
    ImGui::Begin(name, nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

void put_text(std::string_view text, Pixel colour)
{
    ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(colour));
    ImGui::TextUnformatted(text.empty() ? "" : text.data(),
                           text.empty() ? nullptr : text.data() + text.size());
    ImGui::PopStyleColor();
}

void put_wrapped(std::string_view text, Pixel colour)
{
    ImGui::PushTextWrapPos();
    put_text(text, colour);
    ImGui::PopTextWrapPos();
}

void put_heading(std::string_view text, Pixel colour)
{
    ImGui::SetWindowFontScale(2);
    put_text(text, colour);
    ImGui::SetWindowFontScale(1);
}

void align_right(float width)
{
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + greater(ImGui::GetContentRegionAvail().x - width, 0.0F));
}

bool tab_button(const char* label, bool is_chosen)
{
    ImGui::PushStyleColor(ImGuiCol_Button, gui_colour(is_chosen ? colour::dusk : colour::ink));
    ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(is_chosen ? colour::gold : colour::stone));
    const bool is_pressed = ImGui::Button(label);
    ImGui::PopStyleColor(2);
    const ImVec2 end = ImGui::GetItemRectMax();
    if (is_chosen)
        ImGui::GetWindowDrawList()->AddRectFilled({ImGui::GetItemRectMin().x, end.y - scaled(2)}, end,
                                                  gui_colour(colour::orange));
    return is_pressed;
}

bool action_button(const char* label, bool is_enabled, bool stands_out)
{
    const bool is_lit = is_enabled && stands_out;
    ImGui::PushStyleColor(ImGuiCol_Button, gui_colour(is_lit ? colour::gold : colour::dusk));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, gui_colour(is_lit ? colour::yellow : colour::plum));
    ImGui::PushStyleColor(ImGuiCol_Text, gui_colour(is_lit ? colour::ink : colour::cream));
    ImGui::BeginDisabled(!is_enabled);
    const bool is_pressed = ImGui::Button(label);
    ImGui::EndDisabled();
    ImGui::PopStyleColor(3);
    return is_pressed;
}

bool icon_button(const char* id, Icon icon, bool is_lit)
{
    const float side = ImGui::GetFrameHeight();
    const bool is_pressed = ImGui::InvisibleButton(id, {side, side});
    const ImVec2 corner = ImGui::GetItemRectMin();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    if (ImGui::IsItemHovered()) list.AddRectFilled(corner, ImGui::GetItemRectMax(), gui_colour(colour::plum));
    const ImU32 ink = gui_colour(is_lit                   ? colour::gold
                                 : ImGui::IsItemHovered() ? colour::white
                                                          : colour::stone);
    const float margin = std::floor((side - scaled(icon_side)) / 2);
    for (int y = 0; y < icon_side && ImGui::IsItemVisible(); ++y) {
        // A run of pixels at a time, from the right.
        for (unsigned rest = icons[static_cast<std::size_t>(icon)][y]; rest != 0;
             rest &= rest + (rest & -rest)) {
            const int right = icon_side - std::countr_zero(rest);
            const int left = right - std::countr_one(rest >> std::countr_zero(rest));
            const auto at = [&](int column, int row) {
                return ImVec2(corner.x + margin + scaled(static_cast<float>(column)),
                              corner.y + margin + scaled(static_cast<float>(row)));
            };
            list.AddRectFilled(at(left, y), at(right, y + 1), ink);
        }
    }
    return is_pressed;
}

bool text_field(const char* id, const char* hint, std::string& text, float width)
{
    ImGui::SetNextItemWidth(width);
    return ImGui::InputTextWithHint(id, hint, &text,
                                    ImGuiInputTextFlags_EnterReturnsTrue | ImGuiInputTextFlags_AutoSelectAll);
}

} // namespace ember

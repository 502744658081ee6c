#pragma once

#include "engine/basics.hpp"
#include "game/media/image.hpp"
#include "platform/sdl.hpp"

struct ImDrawData;

namespace ember {

using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

/// Draws ImGui's lists with SDL. Panels are opaque rectangles, so each is kept as pixels and drawn again only
/// when its list changes: with no GPU, that is most of what the tools would cost.
class GuiRenderer {
public:
    /// Gives the font atlas its texture.
    GuiRenderer(SDL_Renderer* target, const Image& font_atlas);

    /// Unless `is_due`, the panels stay as they were.
    void draw(const ImDrawData& data, bool is_due);

    /// In the window's coordinates.
    bool covers(Vec2 point) const;

private:
    struct Panel {
        int list = 0;
        SDL_Rect box{};
        std::uint64_t hash = 0;
    };

    void refresh(const ImDrawData& data, std::vector<Panel> fresh);

    SDL_Renderer* renderer;
    Texture font;
    Texture kept;
    SDL_Rect whole{};
    float density = 1;
    std::vector<Panel> panels;
};

} // namespace ember

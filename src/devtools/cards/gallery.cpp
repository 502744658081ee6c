#include "devtools/cards/gallery.hpp"

#include "devtools/panels/gui.hpp"
#include "devtools/panels/theme.hpp"
#include "platform/event_queue.hpp"
#include "platform/quit_signals.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <thread>

namespace ember {
namespace {

constexpr float gallery_header_height = 46;
constexpr float card_gap = 28;
constexpr float section_gap = 8;

/// A card that has been in view.
struct LiveCard {
    CardPlayer player;
    Texture texture;
};

/// ImGui does not join a paragraph's lines.
std::string as_one_paragraph(std::string text)
{
    std::ranges::replace(text, '\n', ' ');
    std::erase(text, '`');
    return text;
}

class Gallery {
public:
    Gallery(std::span<const Card> all, std::shared_ptr<const Media> pictures, GalleryPlace& where)
        : cards(all), media(std::move(pictures)), place(&where), gui(window, media->font)
    {
        SDL_StartTextInput();
    }

    const Card* run()
    {
        const QuitSignals signals([this] { is_closed = true; });
        for (Instant due = std::chrono::steady_clock::now(); !is_closed && chosen == nullptr;) {
            take_events();
            if (!window.is_hidden()) draw();
            due = std::max(due + ticks_a_frame * tick_length, std::chrono::steady_clock::now());
            std::this_thread::sleep_until(due);
        }
        return chosen;
    }

private:
    /// Each card in view is a whole canvas to paint.
    static constexpr int ticks_a_frame = 2;

    void take_events()
    {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            const bool is_escape = event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE;
            if (event.type == SDL_QUIT || (is_escape && !gui.wants_keys())) is_closed = true;
            gui.give(event);
        }
    }

    void draw()
    {
        gui.begin_frame();
        const ImVec2 size = ImGui::GetIO().DisplaySize;
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(card_gap), scaled(10)});
        ImGui::PushStyleColor(ImGuiCol_WindowBg, gui_colour(well_colour));
        begin_panel("header", {0, 0}, {size.x, scaled(gallery_header_height)});
        ImGui::PopStyleColor();
        show_header();
        ImGui::End();
        ImGui::SetNextWindowPos({0, scaled(gallery_header_height)});
        ImGui::SetNextWindowSize({size.x, size.y - scaled(gallery_header_height)});
        ImGui::Begin("cards", nullptr,
                     ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                         ImGuiWindowFlags_AlwaysVerticalScrollbar);
        ImGui::PopStyleVar();
        const std::vector<std::pair<const Card*, ImVec2>> in_view = show_cards();
        const ImVec2 view = ImGui::GetWindowPos();
        ImGui::End();
        gui.end_frame(true);
        draw_scenes(in_view, view.y);
        window.present();
    }

    void show_header()
    {
        put_heading("Cards");
        ImGui::SameLine(0, scaled(20));
        ImGui::SetCursorPosY(scaled(13));
        ImGui::BeginGroup();
        text_field("##search", "Find", place->search, scaled(200));
        ImGui::SameLine(0, scaled(20));
        put_text("Click a card to open it in the replay viewer, where F1 opens the workshop.", colour::stone);
        ImGui::EndGroup();
    }

    std::vector<std::pair<const Card*, ImVec2>> show_cards()
    {
        // The window has its height from its second frame on.
        if (++frames == 2) ImGui::SetScrollY(place->scroll);
        if (frames > 2) place->scroll = ImGui::GetScrollY();
        const ImVec2 size{scaled(card_size.x), scaled(card_size.y)};
        const float room = ImGui::GetContentRegionAvail().x + scaled(card_gap);
        const float pitch = size.x + scaled(card_gap);
        const int columns = greater(static_cast<int>(room / pitch), 1);
        const float left = ImGui::GetCursorPosX() +
                           std::floor(greater(room - static_cast<float>(columns) * pitch, 0.0F) / 2);
        std::vector<std::pair<const Card*, ImVec2>> in_view;
        int shown = 0;
        std::string_view section;
        for (const Card& card : cards) {
            if (!boost::icontains(card.name + " " + card.title + " " + card.about, place->search)) continue;
            if (std::exchange(section, card.section) != card.section) {
                ImGui::SetCursorPos({left, ImGui::GetCursorPosY() + scaled(section_gap)});
                put_heading(section);
                shown = 0;
            }
            if (shown++ % columns == 0) {
                ImGui::Dummy({0, scaled(shown == 1 ? 2 : 14)});
                ImGui::SetCursorPosX(left);
            } else {
                ImGui::SameLine(0, scaled(card_gap));
            }
            if (ImGui::IsRectVisible(size)) in_view.emplace_back(&card, ImGui::GetCursorScreenPos());
            show_card(card, size);
        }
        if (shown == 0) put_text("No card has those words.", dim_colour);
        return in_view;
    }

    void show_card(const Card& card, ImVec2 size)
    {
        ImGui::BeginGroup();
        ImGui::PushID(&card);
        if (ImGui::InvisibleButton("scene", size)) chosen = &card;
        ImGui::PopID();
        const bool is_pointed_at = ImGui::IsItemHovered();
        const ImVec2 low = ImGui::GetItemRectMin();
        const float rim = scaled(2);
        ImGui::GetWindowDrawList()->AddRectFilled({low.x - rim, low.y - rim},
                                                  {low.x + size.x + rim, low.y + size.y + rim},
                                                  gui_colour(is_pointed_at ? colour::gold : colour::plum));
        ImGui::Dummy({0, scaled(1)});
        ImGui::PushTextWrapPos(ImGui::GetCursorPosX() + size.x);
        put_heading(card.title, is_pointed_at ? colour::gold : colour::cream);
        put_text(as_one_paragraph(card.about), colour::stone);
        ImGui::PopTextWrapPos();
        ImGui::EndGroup();
    }

    /// Over the panels, which then stay as they are while the scenes move.
    void draw_scenes(const std::vector<std::pair<const Card*, ImVec2>>& in_view, float top)
    {
        const float density = ImGui::GetIO().DisplayFramebufferScale.x;
        const auto pixels = [&](float length) { return static_cast<int>(length * density); };
        const ImVec2 whole = ImGui::GetIO().DisplaySize;
        const SDL_Rect clip{0, pixels(top), pixels(whole.x), pixels(whole.y - top)};
        SDL_RenderSetClipRect(window.renderer(), &clip);
        for (const auto& [card, corner] : in_view) {
            const SDL_Rect box{pixels(corner.x), pixels(corner.y), pixels(scaled(card_size.x)),
                               pixels(scaled(card_size.y))};
            SDL_RenderCopy(window.renderer(), next_picture(*card), nullptr, &box);
        }
        SDL_RenderSetClipRect(window.renderer(), nullptr);
    }

    SDL_Texture* next_picture(const Card& card)
    {
        if (!live.contains(&card)) {
            live.emplace(&card, LiveCard{CardPlayer(card, media),
                                         Texture(SDL_CreateTexture(window.renderer(), SDL_PIXELFORMAT_RGB888,
                                                                   SDL_TEXTUREACCESS_STREAMING, card_size.x,
                                                                   card_size.y))});
        }
        auto& [player, texture] = live.at(&card);
        for (int tick = 0; tick < ticks_a_frame; ++tick) player.tick();
        const Image picture = player.picture(painter);
        SDL_UpdateTexture(texture.get(), nullptr, picture.pixels.data(),
                          picture.width * static_cast<int>(sizeof(Pixel)));
        return texture.get();
    }

    std::span<const Card> cards;
    std::shared_ptr<const Media> media;
    GalleryPlace* place;
    Window window;
    Gui gui;
    Painter painter;
    std::map<const Card*, LiveCard> live;
    const Card* chosen = nullptr;
    std::atomic<bool> is_closed = false;
    std::int64_t frames = 0;
};

} // namespace

const Card* browse_cards(std::span<const Card> cards, const std::shared_ptr<const Media>& media,
                         GalleryPlace& place)
{
    return Gallery(cards, media, place).run();
}

} // namespace ember

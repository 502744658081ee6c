#include "screens/previews.hpp"

#include "game/preview.hpp"

namespace ember {

Preview preview_of(const std::shared_ptr<const Rules>& rules, const Mixins& runes)
{
    const Session start = preview_session(rules, runes);
    return {runes, start, start, cut_to({}, start.present)};
}

void advance_preview(Preview& preview, const Decoration& like)
{
    if (preview.session.tick >= preview_length) {
        preview.session = preview.start;
        preview.decoration = cut_to({}, preview.start.present);
    }
    preview.decoration.assists = like.assists;
    const Standing before = preview.session;
    preview.session = advance(std::move(preview.session), preview_controls(before.tick));
    Effects unheard;
    decorate(preview.decoration, before, preview.session, unheard);
}

} // namespace ember

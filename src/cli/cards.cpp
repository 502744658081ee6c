#include "cli/shell.hpp"
#include "content/load_media.hpp"
#include "devtools/cards/gallery.hpp"
#include "devtools/cards/page.hpp"

#include <fmt/core.h>

namespace ember {

int run_cards(const Options& options)
{
    const Library library = library_for(options);
    Workers workers(threads_for(options));
    const std::vector<Card> cards = load_cards(library, workers);
    const std::shared_ptr<const Media> media = load_media(library.assets);
    if (options.output) {
        write_cards_page(cards, media, *options.output, workers);
        fmt::print("{}\n", (*options.output / "index.html").string());
        return exit_status::fine;
    }
    GalleryPlace place;
    while (const Card* chosen = browse_cards(cards, media, place)) run_shell(options, chosen->recording);
    return exit_status::fine;
}

} // namespace ember

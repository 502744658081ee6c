#include "engine/make_system.hpp"

using namespace ember;

struct Heat {
    int degrees = 0;
#ifdef FORGOTTEN_FIELD
    int forgotten = 0;
#endif

    static constexpr auto describe()
    {
        return component("heat", "", state<&Heat::degrees>("degrees", unmeasured, ""));
    }
};

#if defined(MUTABLE_REFERENCE)
Heat warm(Heat& heat);
#elif defined(WHOLE_WORLD)
Heat warm(const Heat& heat, const World& world);
#else
Heat warm(const Heat& heat);
#endif

System made()
{
    return make_system<warm>("warm", "");
}

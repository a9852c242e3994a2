// Preloaded into a program, this keeps its name lookups on this computer: a name that starts with "known."
// is 127.0.0.1, and no other name exists.
#include <cstring>
#include <dlfcn.h>
#include <netdb.h>

extern "C" __attribute__((visibility("default"))) int getaddrinfo(const char* name, const char* service,
                                                                  const addrinfo* hints, addrinfo** found)
{
    static const auto system = reinterpret_cast<decltype(&getaddrinfo)>(dlsym(RTLD_NEXT, "getaddrinfo"));
    addrinfo numeric = hints != nullptr ? *hints : addrinfo{};
    numeric.ai_flags |= AI_NUMERICHOST;
    const bool isKnown = name != nullptr && std::strncmp(name, "known.", std::strlen("known.")) == 0;
    return system(isKnown ? "127.0.0.1" : name, service, &numeric, found);
}

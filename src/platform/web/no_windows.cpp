// The page opens no ImGui window, table or tab bar, but ImGui's recovery from a missing End() names
// them all. cmake/site.cmake has the linker send those calls here, which leaves their code out.
#include <cstdlib>

extern "C" {
[[noreturn]] void __wrap__ZN5ImGui8EndTableEv() { std::abort(); }
[[noreturn]] void __wrap__ZN5ImGui9EndTabBarEv() { std::abort(); }
[[noreturn]] void __wrap__ZN5ImGui10EndMenuBarEv() { std::abort(); }
[[noreturn]] void* __wrap__ZN5ImGui14EndMultiSelectEv() { std::abort(); }
}

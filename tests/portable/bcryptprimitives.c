// Rust's standard library seeds its hash tables with this function of Windows 10, which Wine 8.0 lacks.
// Only the tests' Wine prefix gets it.

#include <windows.h>

#include <bcrypt.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T count) {
    return BCryptGenRandom(NULL, bytes, (ULONG)count, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}

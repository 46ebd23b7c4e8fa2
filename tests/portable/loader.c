// Usage: loader DLL FUNCTION. Succeeds if Windows can load the library, as an engine would, and it has the function.

#include <windows.h>

int main(int argc, char **argv) {
    HMODULE library = argc == 3 ? LoadLibraryA(argv[1]) : NULL;
    return !library || !GetProcAddress(library, argv[2]);
}

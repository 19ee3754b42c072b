# Defines PkgConfig::LIBZIP, PkgConfig::UTF8PROC and PkgConfig::UNIBREAK, whose sonames differ between distributions.

pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip>=1.7)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(UNIBREAK REQUIRED IMPORTED_TARGET libunibreak)
tankcity_link_statically(UTF8PROC utf8proc)

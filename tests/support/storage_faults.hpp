#pragma once

#include "support/catch.hpp"

#ifndef _WIN32
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <csignal>
#include <filesystem>
#include <optional>

// Conditions under which writes or reads fail. Each lasts as long as its object.
namespace tankcity::test {

#ifdef _WIN32

// Every write fails. It is implemented in windows/unit/.
class FullDisk {
public:
    FullDisk();
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk();
};

#else

// No file can grow past a few bytes.
class FullDisk {
public:
    FullDisk() {
        std::ignore = std::signal(SIGXFSZ, SIG_IGN);
        getrlimit(RLIMIT_FSIZE, &originalLimit_);
        const rlimit limit{10, originalLimit_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &originalLimit_); }

private:
    rlimit originalLimit_{};
};

// Root ignores permissions, so it acts as the user nobody.
class UnprivilegedUser {
public:
    UnprivilegedUser() {
        if (wasRoot_) REQUIRE(seteuid(65'534) == 0);
    }
    UnprivilegedUser(const UnprivilegedUser&) = delete;
    UnprivilegedUser& operator=(const UnprivilegedUser&) = delete;
    ~UnprivilegedUser() {
        if (wasRoot_ && seteuid(0) != 0) std::abort();
    }

private:
    bool wasRoot_ = geteuid() == 0;
};

// A data directory and its runs/ cannot be written.
class ReadOnlyDirectory {
public:
    explicit ReadOnlyDirectory(std::filesystem::path directory) : directory_(std::move(directory)) {
        changeWritePermission(std::filesystem::perm_options::remove);
        user_.emplace();
    }
    ReadOnlyDirectory(const ReadOnlyDirectory&) = delete;
    ReadOnlyDirectory& operator=(const ReadOnlyDirectory&) = delete;
    ~ReadOnlyDirectory() {
        user_.reset();
        changeWritePermission(std::filesystem::perm_options::add);
    }

private:
    void changeWritePermission(std::filesystem::perm_options change) const {
        std::error_code ignored;
        for (const std::filesystem::path& path : {directory_, directory_ / "runs"})
            std::filesystem::permissions(path, std::filesystem::perms::owner_write, change, ignored);
    }

    std::filesystem::path directory_;
    std::optional<UnprivilegedUser> user_;
};

#endif

} // namespace tankcity::test

#include "support/thread_catalog.hpp"

#include <atomic>
#include <thread>

namespace tankcity::test {
namespace {

class ThreadCatalog final : public MessageCatalog {
public:
    std::atomic<std::thread::id> ownThread;
    std::atomic<const MessageCatalog*> ownCatalog = nullptr;
    std::atomic<const MessageCatalog*> otherCatalog = nullptr;

    std::string_view findMessage(std::string_view message) const override {
        const MessageCatalog* catalog = selectCatalog();
        return catalog != nullptr ? catalog->findMessage(message) : message;
    }

    std::string_view findMessageInContext(std::string_view context, std::string_view message) const override {
        const MessageCatalog* catalog = selectCatalog();
        return catalog != nullptr ? catalog->findMessageInContext(context, message) : message;
    }

    std::string_view findPlural(std::string_view singular, std::string_view plural,
                                std::int64_t count) const override {
        if (const MessageCatalog* catalog = selectCatalog())
            return catalog->findPlural(singular, plural, count);
        return count == 1 ? singular : plural;
    }

    Language getLanguage() const override {
        const MessageCatalog* catalog = selectCatalog();
        return catalog != nullptr ? catalog->getLanguage() : Language::English;
    }

private:
    const MessageCatalog* selectCatalog() const {
        return std::this_thread::get_id() == ownThread.load() ? ownCatalog.load() : otherCatalog.load();
    }
};

} // namespace

void setThreadCatalog(const MessageCatalog* ownCatalog, const MessageCatalog* otherCatalog) {
    static ThreadCatalog catalog;
    catalog.ownThread = std::this_thread::get_id();
    catalog.ownCatalog = ownCatalog;
    catalog.otherCatalog = otherCatalog;
    setMessageCatalog(&catalog);
}

} // namespace tankcity::test

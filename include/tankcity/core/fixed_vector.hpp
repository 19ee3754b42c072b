#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstddef>
#include <initializer_list>

namespace tankcity {

// A vector with inline storage, so that copying its owner does not allocate.
template <class T, int Capacity>
class FixedVector {
public:
    FixedVector() = default;
    FixedVector(std::initializer_list<T> items) {
        for (const T& item : items) add(item);
    }

    void add(const T& item) {
        assert(!full());
        items_[static_cast<std::size_t>(size_++)] = item;
    }

    void removeLast() {
        assert(!empty());
        --size_;
    }

    // Keeps the order of the remaining items.
    void removeIf(auto predicate) {
        size_ = static_cast<int>(std::remove_if(begin(), end(), predicate) - begin());
    }

    int size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }

    T& operator[](int index) { return items_[toCheckedIndex(index)]; }
    const T& operator[](int index) const { return items_[toCheckedIndex(index)]; }

    T* begin() { return items_.data(); }
    T* end() { return items_.data() + size_; }
    const T* begin() const { return items_.data(); }
    const T* end() const { return items_.data() + size_; }

    friend bool operator==(const FixedVector& a, const FixedVector& b) { return std::ranges::equal(a, b); }

private:
    std::size_t toCheckedIndex(int index) const {
        assert(0 <= index && index < size_);
        return static_cast<std::size_t>(index);
    }

    std::array<T, std::size_t{Capacity}> items_{};
    int size_ = 0;
};

} // namespace tankcity

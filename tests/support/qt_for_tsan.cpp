// Qt's own locks are invisible to TSan unless Qt is built with it. These stand in front of the three
// functions of Qt 6.4 by which Coil hands work between threads, and declare the order that Qt guarantees.

#include <QEvent>
#include <QThreadPool>
#include <QVariant>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>
#include <sched.h>

#include <cstdarg>

namespace {

char postedCalls = 0;

template <class Function>
Function* inQt(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

const bool kHearsCalls = QInternal::registerCallback(QInternal::EventNotifyCallback, [](void** delivery) {
    if (static_cast<QEvent*>(delivery[1])->type() == QEvent::MetaCall)
        __tsan_acquire(&postedCalls);
    return false;
});

} // namespace

/// A task follows its start() and the task before it, since all of Coil's pools have one thread.
void QThreadPool::start(std::function<void()> task, int priority) {
    if (!property("watched").toBool()) {
        setProperty("watched", true);
        connect(this, &QObject::destroyed, [this] { __tsan_acquire(this); });
    }
    auto* owned = new std::function(std::move(task));
    QRunnable* runnable = QRunnable::create([this, owned]() {
        __tsan_acquire(owned);
        __tsan_acquire(this);
        (*owned)();
        delete owned;
        __tsan_release(this);
    });
    __tsan_release(owned);
    start(runnable, priority);
}

bool QThreadPool::waitForDone(int milliseconds) {
    const bool isDone = inQt<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    __tsan_acquire(this);
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* result) {
    auto* const invoke = inQt<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
    slot->ref();
    __tsan_release(&postedCalls);
    const bool isInvoked = invoke(object, slot, type, result);
    // Either thread could drop the last reference, by a count that TSan does not see. This way the receiver
    // does.
    const auto drop = [slot] { slot->destroyIfLastRef(); };
    invoke(object, new QtPrivate::QFunctorSlotObjectWithNoArgs<decltype(drop), void>(drop), type, nullptr);
    return isInvoked;
}

extern "C" int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, ...);

/// TSan cannot follow a child that shares its parent's memory, as QProcess's does until it calls exec.
extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, ...) noexcept {
    va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(run, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument, descriptor, nullptr,
                               nullptr);
}

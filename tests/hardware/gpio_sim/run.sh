#!/usr/bin/env bash
# run.sh BUILD: boots Debian's kernel in QEMU, without a network, and runs gpio_sim_test there.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
build=$(realpath "$1")
work=$build/gpio-sim
kernel=$work/kernel

# Debian's kernel lacks gpio-sim, so it is built from the kernel's source. Nothing is installed.
prepare_kernel() (
    rm -rf "$kernel"
    mkdir -p "$kernel/module"
    cd "$kernel"
    release=$(apt-cache depends linux-image-amd64 | sed -n 's/.*Depends: linux-image-//p')
    series=$(cut -d. -f1,2 <<<"$release")
    apt-get download "linux-image-$release" "linux-headers-$release" "linux-headers-${release%-amd64}-common" \
        "linux-kbuild-$series" "linux-source-$series"
    for package in *.deb; do
        dpkg-deb --extract "$package" .
    done
    tar -xf "usr/src/linux-source-$series.tar.xz" -C module --strip-components=3 --occurrence \
        "linux-source-$series"/{drivers/gpio/{gpio-sim.c,gpiolib.h},kernel/irq/irq_sim.c}
    sed -i 's/handle_simple_irq(irq_to_desc(irqnum))/generic_handle_irq(irqnum)/' module/irq_sim.c # not exported
    printf 'obj-m := sim.o\nsim-y := gpio-sim.o irq_sim.o\n' >module/Kbuild
    sed -i "s|/usr/src/|$kernel/usr/src/|" "usr/src/linux-headers-$release/Makefile"
    make -C "usr/src/linux-headers-$release" M="$kernel/module" modules
    cp "boot/vmlinuz-$release" "lib/modules/$release/kernel/fs/configfs/configfs.ko" module/sim.ko .
    mv "vmlinuz-$release" vmlinuz
    rm -rf ./*.deb boot lib usr module
)

[[ -f $kernel/vmlinuz ]] || prepare_kernel >&2

root=$work/root
rm -rf "$root"
mkdir -p "$root"/{bin,dev,proc,sys,tmp,lib/coil/plugins}
cp "$(command -v busybox)" "$build/bin/coilctl" "$build/tests/bin/gpio_sim_test" "$root/bin"
cp "$build"/lib/coil/plugins/{hub75,buttons}.so "$root/lib/coil/plugins"
cp "$kernel"/*.ko "$here/init" "$root"
ldd "$root"/bin/{coilctl,gpio_sim_test} "$root"/lib/coil/plugins/*.so | grep -oP '^\s.*?\K/\S+' | sort -u |
    xargs cp --parents --target-directory="$root"
(cd "$root" && find . | cpio --create --format=newc --quiet) >"$work/initramfs"

timeout 600 qemu-system-x86_64 -m 768 -smp 2 -cpu max -nic none -nographic -no-reboot -kernel "$kernel/vmlinuz" \
    -initrd "$work/initramfs" -append 'console=ttyS0 quiet panic=-1' </dev/null | tee "$work/log" | sed -n '/Start testing/,$p'
grep -q '^exit status 0' "$work/log"

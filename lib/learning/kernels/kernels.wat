;; The innermost scoring loops. All arithmetic is on integers, so every machine gets the same sums.
;; Arguments are addresses and counts. After a change, run `npm run kernels`.
(module
  (import "host" "memory" (memory 1))

  ;; Writes mix(salt + i, values[i]), as lib/document/hash.ts defines it, for `count` rounded up to four.
  (func $mixAll (param $values i32) (param $count i32) (param $salt i32) (param $hashes i32)
    (local $at i32) (local $places v128) (local $joined v128)
    (local.set $places
      (i32x4.mul (i32x4.add (i32x4.splat (local.get $salt)) (v128.const i32x4 0 1 2 3)) (i32x4.splat (i32.const 0x9e3779b1))))
    (local.set $count (i32.shl (local.get $count) (i32.const 2)))
    (loop $next
      (local.set $joined
        (i32x4.mul
          (i32x4.add (local.get $places) (v128.load (i32.add (local.get $values) (local.get $at))))
          (i32x4.splat (i32.const 0x85ebca6b))))
      (v128.store (i32.add (local.get $hashes) (local.get $at))
        (v128.xor (local.get $joined) (i32x4.shr_u (local.get $joined) (i32.const 15))))
      (local.set $places (i32x4.add (local.get $places) (i32x4.splat (i32.mul (i32.const 4) (i32.const 0x9e3779b1)))))
      (br_if $next (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $count)))))

  ;; `job` holds: 0 conjunctions, 4 their count, 8 singles, 12 their count, 16 linear weights, 20 their mask,
  ;; 24 embeddings, 28 their row mask, 32 output weights, 36 scratch. The two scores are written at 40 and 44.
  (func (export "scoreThreeWays") (param $job i32)
    (local $at i32) (local $end i32) (local $table i32) (local $mask i32) (local $row i32) (local $scratch i32)
    (local $second i32) (local $third i32) (local $output i32)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128) (local $sums v128)
    (local.set $scratch (i32.load offset=36 (local.get $job)))
    (call $mixAll (i32.load offset=8 (local.get $job)) (i32.load offset=12 (local.get $job)) (i32.const 0) (local.get $scratch))
    (call $mixAll (i32.load (local.get $job)) (i32.load offset=4 (local.get $job)) (i32.const 0)
      (i32.add (local.get $scratch) (i32.const 256)))

    (local.set $table (i32.load offset=16 (local.get $job)))
    (local.set $mask (i32.load offset=20 (local.get $job)))
    (local.set $at (i32.add (local.get $scratch) (i32.const 256)))
    (local.set $end (i32.add (local.get $at) (i32.shl (i32.load offset=4 (local.get $job)) (i32.const 2))))
    (loop $linear
      (local.set $row
        (i32.load16_s (i32.add (local.get $table) (i32.shl (i32.and (i32.load (local.get $at)) (local.get $mask)) (i32.const 1)))))
      (local.set $second (i32.add (local.get $second) (i32.extend8_s (local.get $row))))
      (local.set $third (i32.add (local.get $third) (i32.shr_s (local.get $row) (i32.const 8))))
      (br_if $linear (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $end))))

    (local.set $table (i32.load offset=24 (local.get $job)))
    (local.set $mask (i32.load offset=28 (local.get $job)))
    (local.set $at (local.get $scratch))
    (local.set $end (i32.add (local.get $at) (i32.shl (i32.load offset=12 (local.get $job)) (i32.const 2))))
    (loop $hidden
      (local.set $row (i32.add (local.get $table) (i32.shl (i32.and (i32.load (local.get $at)) (local.get $mask)) (i32.const 5))))
      (local.set $a (i16x8.add (local.get $a) (v128.load8x8_s (local.get $row))))
      (local.set $b (i16x8.add (local.get $b) (v128.load8x8_s offset=8 (local.get $row))))
      (local.set $c (i16x8.add (local.get $c) (v128.load8x8_s offset=16 (local.get $row))))
      (local.set $d (i16x8.add (local.get $d) (v128.load8x8_s offset=24 (local.get $row))))
      (br_if $hidden (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 4))) (local.get $end))))
    (local.set $a (i16x8.max_s (local.get $a) (v128.const i32x4 0 0 0 0)))
    (local.set $b (i16x8.max_s (local.get $b) (v128.const i32x4 0 0 0 0)))
    (local.set $c (i16x8.max_s (local.get $c) (v128.const i32x4 0 0 0 0)))
    (local.set $d (i16x8.max_s (local.get $d) (v128.const i32x4 0 0 0 0)))

    ;; The output weights are 1024ths.
    (i32.store offset=40 (local.get $job) (i32.shl (local.get $second) (i32.const 10)))
    (i32.store offset=44 (local.get $job) (i32.shl (local.get $third) (i32.const 10)))
    (local.set $output (i32.load offset=32 (local.get $job)))
    (local.set $at (i32.add (local.get $job) (i32.const 40)))
    (loop $classes
      (local.set $sums
        (i32x4.add
          (i32x4.add
            (i32x4.dot_i16x8_s (local.get $a) (v128.load (local.get $output)))
            (i32x4.dot_i16x8_s (local.get $b) (v128.load offset=16 (local.get $output))))
          (i32x4.add
            (i32x4.dot_i16x8_s (local.get $c) (v128.load offset=32 (local.get $output)))
            (i32x4.dot_i16x8_s (local.get $d) (v128.load offset=48 (local.get $output))))))
      (i32.store (local.get $at)
        (i32.add (i32.load (local.get $at))
          (i32.add
            (i32.add (i32x4.extract_lane 0 (local.get $sums)) (i32x4.extract_lane 1 (local.get $sums)))
            (i32.add (i32x4.extract_lane 2 (local.get $sums)) (i32x4.extract_lane 3 (local.get $sums))))))
      (local.set $output (i32.add (local.get $output) (i32.const 64)))
      (br_if $classes (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 4))) (i32.add (local.get $job) (i32.const 48))))))

  ;; The sum of the table's bytes at each hash from `at` to `end`, plus `class`.
  (func $gather (param $table i32) (param $mask i32) (param $at i32) (param $end i32) (param $class i32) (result i32)
    (local $sum i32)
    (block $done (loop $next
      (br_if $done (i32.ge_u (local.get $at) (local.get $end)))
      (local.set $sum
        (i32.add (local.get $sum)
          (i32.load8_s (i32.add (local.get $table) (i32.and (i32.add (i32.load (local.get $at)) (local.get $class)) (local.get $mask))))))
      (local.set $at (i32.add (local.get $at) (i32.const 4)))
      (br $next)))
    (local.get $sum))

  ;; `job` holds: 0 the table, which repeats its first 32 bytes after its end, 4 its mask, 8 shared values, 12 own values,
  ;; 16 candidates, 20 scratch, 24 the salt of own values. A candidate is four integers: its coarse class, its fine
  ;; class or -1, the number of its own values, and the sum that is written here.
  (func (export "scoreChoice") (param $job i32) (param $sharedCount i32) (param $size i32)
    (local $table i32) (local $mask i32) (local $scratch i32) (local $end i32) (local $at i32) (local $row i32)
    (local $own i32) (local $last i32) (local $class i32) (local $sum i32) (local $count i32) (local $ownHashes i32)
    (local $a v128) (local $b v128) (local $c v128) (local $d v128)
    (local.set $table (i32.load (local.get $job)))
    (local.set $mask (i32.load offset=4 (local.get $job)))
    ;; Scratch: 64 bytes of sums for the first 32 classes, 192 of own hashes, then the shared hashes.
    (local.set $ownHashes (i32.add (i32.load offset=20 (local.get $job)) (i32.const 64)))
    (local.set $scratch (i32.add (local.get $ownHashes) (i32.const 192)))
    (local.set $end (i32.add (local.get $scratch) (i32.shl (local.get $sharedCount) (i32.const 2))))
    (call $mixAll (i32.load offset=8 (local.get $job)) (local.get $sharedCount) (i32.const 0) (local.get $scratch))

    (local.set $at (local.get $scratch))
    (block $done (loop $rows
      (br_if $done (i32.ge_u (local.get $at) (local.get $end)))
      (local.set $row (i32.add (local.get $table) (i32.and (i32.load (local.get $at)) (local.get $mask))))
      (local.set $a (i16x8.add (local.get $a) (v128.load8x8_s (local.get $row))))
      (local.set $b (i16x8.add (local.get $b) (v128.load8x8_s offset=8 (local.get $row))))
      (local.set $c (i16x8.add (local.get $c) (v128.load8x8_s offset=16 (local.get $row))))
      (local.set $d (i16x8.add (local.get $d) (v128.load8x8_s offset=24 (local.get $row))))
      (local.set $at (i32.add (local.get $at) (i32.const 4)))
      (br $rows)))
    (local.set $row (i32.load offset=20 (local.get $job)))
    (v128.store (local.get $row) (local.get $a))
    (v128.store offset=16 (local.get $row) (local.get $b))
    (v128.store offset=32 (local.get $row) (local.get $c))
    (v128.store offset=48 (local.get $row) (local.get $d))

    (local.set $own (i32.load offset=12 (local.get $job)))
    (local.set $at (i32.load offset=16 (local.get $job)))
    (local.set $last (i32.add (local.get $at) (i32.shl (local.get $size) (i32.const 4))))
    (loop $candidates
      (local.set $sum
        (if (result i32) (i32.lt_u (local.tee $class (i32.load (local.get $at))) (i32.const 32))
          (then (i32.load16_s (i32.add (local.get $row) (i32.shl (local.get $class) (i32.const 1)))))
          (else (call $gather (local.get $table) (local.get $mask) (local.get $scratch) (local.get $end) (local.get $class)))))
      (if (i32.ge_s (local.tee $class (i32.load offset=4 (local.get $at))) (i32.const 0))
        (then (local.set $sum (i32.add (local.get $sum)
          (if (result i32) (i32.lt_u (local.get $class) (i32.const 32))
            (then (i32.load16_s (i32.add (local.get $row) (i32.shl (local.get $class) (i32.const 1)))))
            (else (call $gather (local.get $table) (local.get $mask) (local.get $scratch) (local.get $end) (local.get $class))))))))
      (if (local.tee $count (i32.load offset=8 (local.get $at)))
        (then
          (call $mixAll (local.get $own) (local.get $count) (i32.load offset=24 (local.get $job)) (local.get $ownHashes))
          (local.set $count (i32.shl (local.get $count) (i32.const 2)))
          (local.set $sum (i32.add (local.get $sum)
            (call $gather (local.get $table) (local.get $mask) (local.get $ownHashes) (i32.add (local.get $ownHashes) (local.get $count)) (i32.const 0))))
          (local.set $own (i32.add (local.get $own) (local.get $count)))))
      (i32.store offset=12 (local.get $at) (local.get $sum))
      (br_if $candidates (i32.lt_u (local.tee $at (i32.add (local.get $at) (i32.const 16))) (local.get $last))))))
